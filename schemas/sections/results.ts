import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {itemTextField, itemTitleField} from '../fields/common.ts'
import {figureField} from '../fields/items.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const results = defineSection(
  defineType({
    name: 'results',
    title: 'Results',
    type: 'object',
    description: 'What changed for particular clients, each with its figure.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Results',
        type: 'array',
        description: 'Two or three fit best.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'outcome',
            title: 'Result',
            type: 'object',
            fields: [
              figureField,
              {...itemTitleField, title: 'What it measures'},
              {...itemTextField, title: 'How it came about'},
              defineField({
                name: 'client',
                title: 'Client',
                type: 'string',
                description: 'Who it was for.',
              }),
              defineField({
                name: 'link',
                title: 'Link',
                type: 'siteLink',
                description: 'To the whole story. If that is taken down, this result goes with it.',
                options: {collapsible: true, collapsed: true},
              }),
            ],
            preview: {select: {title: 'figure', subtitle: 'title'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'trending-up',
    group: 'Proof',
    example: {
      heading: 'What changed',
      highlight: 'for our clients',
      items: [
        {figure: '+40%', title: 'more enquiries', text: 'Say what you did.', client: 'A client'},
        {
          figure: '6 h',
          title: 'saved each week',
          text: 'Say what you did.',
          client: 'Another client',
        },
      ],
    },
  },
)
