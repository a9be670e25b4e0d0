import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const dataTable = defineSection(
  defineType({
    name: 'dataTable',
    title: 'Table',
    type: 'object',
    description: 'Plans, prices or any other figures in rows and columns.',
    fields: [
      ...headingFields,
      defineField({
        name: 'table',
        title: 'Table',
        type: 'table',
        description: 'On a phone, a wide table scrolls sideways.',
        validation: required('Fill in the table.'),
      }),
      defineField({
        name: 'note',
        title: 'Note',
        type: 'simpleText',
        description: 'Small print under the table.',
      }),
    ],
  }),
  {
    icon: 'table',
    group: 'Text',
    example: {
      heading: 'Plans',
      highlight: 'side by side',
      table: {
        caption: 'Plans',
        rows: [
          {cells: ['Plan', 'Reply within', 'Price']},
          {cells: ['Standard', 'One day', '$200 a month']},
          {cells: ['Premium', 'Two hours', '$600 a month']},
        ],
      },
    },
  },
)
