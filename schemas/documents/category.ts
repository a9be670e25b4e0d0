import {defineField, defineType} from '@sanity/types'
import {stockSlugField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

export const category = defineType({
  name: 'category',
  title: 'Category',
  type: 'document',
  fields: [
    defineField({
      name: 'title',
      title: 'Title',
      type: 'string',
      description: "Shown on posts and as a button in the blog's filter.",
      validation: required('Name the category.'),
    }),
    stockSlugField,
    defineField({
      name: 'description',
      title: 'Description',
      type: 'text',
      rows: 2,
      description: 'Shown above the posts when a visitor picks this category.',
    }),
  ],
})
