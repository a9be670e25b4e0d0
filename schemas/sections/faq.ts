import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {paragraph} from '../values/stored.ts'
import {defineSection} from './define-section.ts'

export const faq = defineSection(
  defineType({
    name: 'faq',
    title: 'FAQ',
    type: 'object',
    description: 'Questions that open to show their answers.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Questions',
        type: 'array',
        description: 'The first starts open.',
        validation: required('Add at least one question.'),
        of: [
          defineArrayMember({
            name: 'question',
            title: 'Question',
            type: 'object',
            fields: [
              defineField({
                name: 'question',
                title: 'Question',
                type: 'string',
                description: 'In the words that a customer would use.',
                validation: required('Write the question.'),
              }),
              defineField({
                name: 'answer',
                title: 'Answer',
                type: 'simpleText',
                description: 'Start with the short answer.',
                validation: required('Write the answer.'),
              }),
            ],
            preview: {select: {title: 'question'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'circle-help',
    group: 'Text',
    example: {
      heading: 'Questions',
      highlight: 'we often hear',
      items: [
        {
          question: 'How do we start?',
          answer: [paragraph('Write to {email} and tell us a little.')],
        },
        {question: 'When can I call?', answer: [paragraph('We answer {hours}.')]},
      ],
    },
  },
)
