import {defineField} from '@sanity/types'
import {required} from './validation.ts'

export const figureField = defineField({
  name: 'figure',
  title: 'Figure',
  type: 'string',
  description: 'A number with its unit, such as 98% or 150+.',
  validation: required('Write the figure.'),
})

export const tagsField = <const Name extends string>(
  name: Name,
  title: string,
  description: string,
) => ({
  name,
  title,
  description,
  type: 'array' as const,
  of: [{type: 'string' as const}],
  options: {layout: 'tags' as const},
})

/** How an item with a title and a text appears in its list in the Studio. */
export const itemPreview = {select: {title: 'title', subtitle: 'text', media: 'image'}}
