import {defineField, defineType} from '@sanity/types'
import {linkTargetFields, linkTargetValidation} from '../fields/link-target.ts'
import {stringAt} from '../rules/records.ts'

export const siteLink = defineType({
  name: 'siteLink',
  title: 'Link',
  type: 'object',
  fields: [
    defineField({
      name: 'label',
      title: 'Label',
      type: 'string',
      description: "The words on the link. Left empty, it takes the page's name.",
    }),
    ...linkTargetFields,
  ],
  validation: linkTargetValidation,
  preview: {
    select: {label: 'label', page: 'page.title', href: 'href', anchor: 'anchor'},
    prepare: (link) => ({
      title: stringAt(link, 'label') ?? stringAt(link, 'page') ?? 'Link',
      subtitle: stringAt(link, 'page') ?? stringAt(link, 'href') ?? stringAt(link, 'anchor'),
    }),
  },
})
