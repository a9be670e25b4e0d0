import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const comparison = defineSection(
  defineType({
    name: 'comparison',
    title: 'Comparison',
    type: 'object',
    description: 'You beside the alternatives, with your column picked out.',
    fields: [
      ...headingFields,
      defineField({
        name: 'table',
        title: 'Table',
        type: 'table',
        description: 'The first column names the topic. The second is yours.',
        validation: required('Fill in the table.'),
      }),
    ],
  }),
  {
    icon: 'scale',
    group: 'Proof',
    example: {
      heading: 'How we',
      highlight: 'compare',
      table: {
        rows: [
          {cells: ['Topic', '{company}', 'Others']},
          {cells: ['Price', 'Fixed in advance', 'By the hour']},
          {cells: ['Reply', 'The same day', 'Within a week']},
        ],
      },
    },
  },
)
