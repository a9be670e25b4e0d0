import {defineField} from '@sanity/types'
import {safeHref} from '../rules/links.ts'
import {fillPlaceholders} from '../rules/placeholders.ts'
import {stringAt, valueAt} from '../rules/records.ts'
import {checked, textThat} from './validation.ts'

export const anchorValidation = checked(
  textThat(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and hyphens: use-cases.'),
)

const isAddress = (href: string) =>
  safeHref(fillPlaceholders(href, {email: 'a@example.com', phone: '1'}))

/** As a reference's `to`, the model widens this to every type that has an address. */
export const ANY_WITH_A_PAGE = [{type: 'page'}]

export const linkTargetFields = [
  defineField({
    name: 'page',
    title: 'Page on this site',
    type: 'reference',
    // Weak, so that a link never blocks taking its target down.
    weak: true,
    to: ANY_WITH_A_PAGE,
    options: {disableNew: true},
    description: 'The link follows the page when its address changes.',
    hidden: ({parent, value}) => !value && Boolean(stringAt(parent, 'href')),
  }),
  defineField({
    name: 'href',
    title: 'Or another address',
    type: 'string',
    description: 'Such as https://example.com, mailto:{email} or tel:{phone}.',
    hidden: ({parent, value}) => !value && Boolean(valueAt(parent, 'page')),
    validation: checked(textThat(isAddress, 'Start with https://, mailto:, tel: or a slash.')),
  }),
  defineField({
    name: 'anchor',
    title: 'Section to jump to',
    type: 'string',
    description: "A section's anchor on that page or, with no page chosen, on this one.",
    hidden: ({parent, value}) => !value && Boolean(stringAt(parent, 'href')),
    validation: anchorValidation,
  }),
] as const

export const linkTargetProblem = (link: unknown) =>
  valueAt(link, 'page') || stringAt(link, 'href') || stringAt(link, 'anchor')
    ? undefined
    : 'Choose a page or write an address for this link.'

export const linkTargetValidation = checked(linkTargetProblem)
