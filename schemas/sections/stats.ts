import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {itemTextField, itemTitleField} from '../fields/common.ts'
import {figureField} from '../fields/items.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const stats = defineSection(
  defineType({
    name: 'stats',
    title: 'Figures',
    type: 'object',
    description: 'A row of very large numbers.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Figures',
        type: 'array',
        description: 'Three or four fit best.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'stat',
            title: 'Figure',
            type: 'object',
            fields: [figureField, itemTitleField, itemTextField],
            preview: {select: {title: 'figure', subtitle: 'title'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'chart-column',
    group: 'Proof',
    example: {
      heading: 'Our work,',
      highlight: 'in numbers',
      items: [
        {figure: '12', title: 'Years in business', text: 'And counting'},
        {figure: '400+', title: 'Customers', text: 'In nine countries'},
        {figure: '97%', title: 'Would recommend us', text: 'From our yearly survey'},
      ],
    },
  },
)
