import {defineArrayMember, defineField} from '@sanity/types'
import {stringAt, valueAt} from '../rules/records.ts'
import {required} from './validation.ts'

export const altField = defineField({
  name: 'alt',
  title: 'Alternative text',
  type: 'string',
  description: 'What the picture shows, for people who cannot see it. Empty: its text in Media.',
  hidden: ({parent}) => valueAt(parent, 'decorative') === true,
})

export const decorativeField = defineField({
  name: 'decorative',
  title: 'Decorative',
  type: 'boolean',
  description: 'On for an ornament that says nothing. Screen readers then pass over it.',
  hidden: ({parent, value}) =>
    !value && (!valueAt(parent, 'asset') || Boolean(stringAt(parent, 'alt'))),
})

export const captionField = defineField({
  name: 'caption',
  title: 'Caption',
  type: 'string',
  description: 'Shown under the picture.',
})

export const imageField = <const Name extends string>(
  name: Name,
  title: string,
  description: string,
) => ({
  name,
  title,
  description,
  type: 'image' as const,
  options: {hotspot: true},
  fields: [altField, decorativeField],
})

export const iconField = defineField({
  name: 'icon',
  title: 'Icon',
  type: 'icon',
  description: 'A small symbol shown with the title.',
})

export const itemTitleField = defineField({
  name: 'title',
  title: 'Title',
  type: 'string',
  description: 'A few words.',
  validation: required('Write a title.'),
})

export const itemTextField = defineField({
  name: 'text',
  title: 'Text',
  type: 'text',
  rows: 3,
  description: 'A sentence or two under the title.',
})

export const buttonsField = defineField({
  name: 'buttons',
  title: 'Buttons',
  type: 'array',
  description: 'The first is the main button. Any others are quieter.',
  of: [defineArrayMember({type: 'siteLink', title: 'Button'})],
  validation: (rule) => rule.max(3).error('Keep to three buttons.'),
})

/** Folded away, for documents that have no tab for it. */
export const seoField = defineField({
  name: 'seo',
  title: 'Search and sharing',
  type: 'seo',
  options: {collapsible: true, collapsed: true},
})

export const sampleField = defineField({
  name: 'sample',
  title: 'Sample content',
  type: 'boolean',
  description: 'On for the made-up content that the site came with. Turn it off once it is yours.',
  hidden: ({value}) => value === undefined,
})

/** Stock blogs' authors and categories have it. Declared so that the Studio does not call it unknown. */
export const stockSlugField = defineField({name: 'slug', type: 'slug', hidden: true})
