import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'

export const seo = defineType({
  name: 'seo',
  title: 'Search and sharing',
  type: 'object',
  fields: [
    defineField({
      name: 'title',
      title: 'Search title',
      type: 'string',
      description: 'Shown whole in search results and browser tabs. Empty: "Title | {company}".',
    }),
    defineField({
      name: 'description',
      title: 'Search description',
      type: 'text',
      rows: 3,
      description: 'Shown under the title in search results. Empty: the summary.',
      validation: (rule) => rule.max(160).warning('Only the first 160 characters are shown.'),
    }),
    defineField({
      name: 'keywords',
      title: 'Keywords',
      type: 'array',
      of: [defineArrayMember({type: 'string'})],
      options: {layout: 'tags'},
      description: "Added to the site's own keywords. The first 20 are used.",
    }),
    imageField(
      'image',
      'Sharing picture',
      'Shown when the address is shared. 1200 by 630 is best.',
    ),
    defineField({
      name: 'noIndex',
      title: 'Hide from search engines',
      type: 'boolean',
      description: 'And from the site’s own search. Anyone with the address can still open it.',
    }),
  ],
})
