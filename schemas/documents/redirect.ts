import {defineField, defineType} from '@sanity/types'
import {ANY_WITH_A_PAGE, linkTargetFields, linkTargetValidation} from '../fields/link-target.ts'
import {
  loops,
  oldAddressOf,
  patternProblem,
  REDIRECTS_QUERY,
  targetsOf,
  type StoredRedirect,
} from '../publishing/redirects.ts'
import {API} from '../rules/api.ts'
import {publishedIdOf} from '../rules/ids.ts'
import {stringAt, valueAt} from '../rules/records.ts'

export const redirect = defineType({
  name: 'redirect',
  title: 'Redirect',
  type: 'document',
  fields: [
    defineField({
      name: 'from',
      title: 'Old address',
      type: 'string',
      description:
        'Such as /about-us.html, /?p=12, or /category/* for all under a path. A live page always wins.',
      validation: (rule) =>
        rule.custom(async (from, {document, getClient}) => {
          const tidy = oldAddressOf(from ?? '')
          if (!from || !tidy) return 'Write the old address, starting with a slash.'
          if (tidy !== from) return `Write it like this: ${tidy}`
          const problem = patternProblem(from)
          if (problem) return problem
          const all = await getClient(API).fetch<StoredRedirect[]>(REDIRECTS_QUERY)
          const others = all.filter(({_id}) => _id !== publishedIdOf(document?._id ?? ''))
          if (others.some((other) => other.from === from))
            return 'Another redirect has this address.'
          if (!valueAt(document, 'to')) return 'Choose below where it leads.'
          const own = {from, href: stringAt(document, 'to', 'href') ?? null}
          return loops(from, targetsOf([...others, own])) ? 'This leads round in a loop.' : true
        }),
    }),
    defineField({
      name: 'to',
      title: 'Leads to',
      type: 'object',
      description: 'Visitors and search engines are sent here for good.',
      fields: [...linkTargetFields],
      validation: linkTargetValidation,
    }),
    defineField({
      name: 'retired',
      title: 'Made by retiring',
      type: 'reference',
      weak: true,
      to: ANY_WITH_A_PAGE,
      options: {disableNew: true},
      description: 'If this is published again, the old address leads to it instead.',
      hidden: ({value}) => !value,
    }),
  ],
  preview: {
    select: {from: 'from', page: 'to.page.title', href: 'to.href'},
    prepare: (value) => ({
      title: stringAt(value, 'from'),
      subtitle: `→ ${stringAt(value, 'page') ?? stringAt(value, 'href') ?? 'nowhere yet'}`,
    }),
  },
})
