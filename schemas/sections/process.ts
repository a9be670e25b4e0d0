import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField, itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const process = defineSection(
  defineType({
    name: 'process',
    title: 'Process',
    type: 'object',
    description: 'Numbered steps, each with a picture if you like.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Steps',
        type: 'array',
        description: 'Numbered in this order.',
        validation: required('Add at least one step.'),
        of: [
          defineArrayMember({
            name: 'step',
            title: 'Step',
            type: 'object',
            fields: [
              itemTitleField,
              itemTextField,
              defineField({
                name: 'when',
                title: 'When',
                type: 'string',
                description: 'Shown beside the number, such as "Week 1".',
              }),
              imageField('image', 'Picture', 'Stands on the line above the step.'),
            ],
            preview: {select: {title: 'title', subtitle: 'text', media: 'image'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'route',
    group: 'Lists',
    example: {
      heading: 'How it works,',
      highlight: 'step by step',
      items: [
        {when: 'Day 1', title: 'We talk', text: 'You tell us what you need.'},
        {when: 'Week 1', title: 'We plan', text: 'You get a scope and a price.'},
        {when: 'Week 2', title: 'We start', text: 'You see progress every week.'},
      ],
    },
  },
)
