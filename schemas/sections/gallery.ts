import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {altField, captionField, decorativeField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const gallery = defineSection(
  defineType({
    name: 'gallery',
    title: 'Gallery',
    type: 'object',
    description: 'Pictures in rows, each in its own shape. A visitor can enlarge them.',
    fields: [
      ...headingFields,
      defineField({
        name: 'images',
        title: 'Pictures',
        type: 'array',
        description: 'Drop several files here at once. The section shows once it has a picture.',
        options: {layout: 'grid'},
        of: [
          defineArrayMember({
            type: 'image',
            options: {hotspot: true},
            fields: [altField, decorativeField, captionField],
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'camera',
    group: 'Lists',
    shows: ['images'],
    example: {heading: 'A look', highlight: 'inside'},
  },
)
