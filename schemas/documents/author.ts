import {defineField, defineType} from '@sanity/types'
import {imageField, sampleField, stockSlugField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

export const author = defineType({
  name: 'author',
  title: 'Author',
  type: 'document',
  fields: [
    defineField({
      name: 'name',
      title: 'Name',
      type: 'string',
      description: 'Shown with each of their posts.',
      validation: required("Write the author's name."),
    }),
    stockSlugField,
    imageField('image', 'Portrait', 'Without one, the first letter of the name is shown.'),
    defineField({
      name: 'bio',
      title: 'Bio',
      type: 'simpleText',
      description: 'A sentence or two, shown after each of their posts.',
    }),
    sampleField,
  ],
  preview: {select: {title: 'name', media: 'image'}},
})
