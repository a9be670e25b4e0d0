import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const timeline = defineSection(
  defineType({
    name: 'timeline',
    title: 'Timeline',
    type: 'object',
    description: 'Milestones along a stem, on alternate sides.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Milestones',
        type: 'array',
        description: 'From the earliest to the latest.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'milestone',
            title: 'Milestone',
            type: 'object',
            fields: [
              defineField({
                name: 'when',
                title: 'When',
                type: 'string',
                description: 'A year, or a month and a year.',
                validation: required('Say when it happened.'),
              }),
              itemTitleField,
              itemTextField,
            ],
            preview: {select: {title: 'title', subtitle: 'when'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'sprout',
    group: 'Lists',
    example: {
      heading: 'How we',
      highlight: 'got here',
      items: [
        {when: '2019', title: 'The beginning', text: 'Say how it started.'},
        {when: '2022', title: 'A turning point', text: 'Say what changed.'},
        {when: '2025', title: 'Today', text: 'Say where you stand now.'},
      ],
    },
  },
)
