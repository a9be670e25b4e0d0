import {defineField} from '@sanity/types'
import {required} from './validation.ts'

export const eyebrowField = defineField({
  name: 'eyebrow',
  title: 'Label above the heading',
  type: 'string',
  description: 'Two or three words that say what this part of the page is about.',
})

export const highlightField = defineField({
  name: 'highlight',
  title: 'End of the heading',
  type: 'string',
  description: 'The closing words of the heading, shown in the accent colour.',
})

export const introField = defineField({
  name: 'intro',
  title: 'Introduction',
  type: 'text',
  rows: 3,
  description: 'A sentence or two beside or below the heading.',
})

const heading = {
  name: 'heading',
  title: 'Heading',
  type: 'string',
  description: 'Write {company}, {email} or {phone} in any text to use the value from Settings.',
} as const

export const requiredHeadingField = defineField({
  ...heading,
  validation: required('Write a heading.'),
})

export const optionalHeadingField = defineField(heading)

/** The two-toned heading that most sections open with. */
export const headingFields = [
  eyebrowField,
  requiredHeadingField,
  highlightField,
  introField,
  defineField({
    name: 'link',
    title: 'Link under the introduction',
    type: 'siteLink',
    description: 'Optional. Leads to more on the same subject.',
    options: {collapsible: true, collapsed: true},
  }),
] as const
