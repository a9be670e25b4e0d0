import {defineField, defineType} from '@sanity/types'
import {imageField, sampleField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

export const testimonial = defineType({
  name: 'testimonial',
  title: 'Testimonial',
  type: 'document',
  fields: [
    defineField({
      name: 'quote',
      title: 'Quote',
      type: 'text',
      rows: 4,
      description: 'Their words, without quotation marks.',
      validation: required('Write what they said.'),
    }),
    defineField({
      name: 'name',
      title: 'Name',
      type: 'string',
      description: 'Who said it.',
      validation: required('Say who said it.'),
    }),
    defineField({name: 'role', title: 'Role', type: 'string', description: 'Their job title.'}),
    defineField({
      name: 'company',
      title: 'Company',
      type: 'string',
      description: 'Where they work.',
    }),
    defineField({
      name: 'rating',
      title: 'Stars',
      type: 'number',
      description: 'Empty: no stars are shown.',
      options: {list: [1, 2, 3, 4, 5]},
    }),
    imageField('image', 'Portrait', 'Without one, the first letter of the name is shown.'),
    sampleField,
  ],
  preview: {select: {title: 'name', subtitle: 'quote', media: 'image'}},
})
