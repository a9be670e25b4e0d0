import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const solutions = defineSection(
  defineType({
    name: 'solutions',
    title: 'Problems and solutions',
    type: 'object',
    description: 'Pairs: what goes wrong, and what you do about it.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Pairs',
        type: 'array',
        description: 'One row for each.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'pair',
            title: 'Pair',
            type: 'object',
            fields: [
              {...itemTitleField, title: 'Problem'},
              {...itemTextField, title: 'Why it hurts'},
              defineField({
                name: 'solution',
                title: 'Solution',
                type: 'text',
                rows: 3,
                description: 'What you do about it.',
                validation: required('Write the solution.'),
              }),
            ],
            preview: {select: {title: 'title', subtitle: 'solution'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'lightbulb',
    group: 'Lists',
    example: {
      heading: 'What gets in the way,',
      highlight: 'and how we help',
      items: [
        {
          title: 'Enquiries go unanswered',
          text: 'They arrive after closing time.',
          solution: 'Every one gets a reply within a minute.',
        },
        {
          title: 'Nobody finds the site',
          text: 'Rivals rank first.',
          solution: 'Pages that answer what buyers search for.',
        },
      ],
    },
  },
)
