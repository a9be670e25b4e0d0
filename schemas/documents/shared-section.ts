import {defineField, defineType} from '@sanity/types'
import {required} from '../fields/validation.ts'

export const sharedSection = defineType({
  name: 'sharedSection',
  title: 'Shared section',
  type: 'document',
  fields: [
    defineField({
      name: 'title',
      title: 'Name',
      type: 'string',
      description: 'For finding it in the Studio. Visitors never see it.',
      validation: required('Name the shared section.'),
    }),
    defineField({
      name: 'section',
      title: 'Section',
      type: 'oneSection',
      description: 'A change here shows on every page that uses it.',
    }),
  ],
})
