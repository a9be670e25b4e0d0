import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {itemTitleField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'
import {paragraph} from '../values/stored.ts'
import {defineSection} from './define-section.ts'

export const legalClauses = defineSection(
  defineType({
    name: 'legalClauses',
    title: 'Legal clauses',
    type: 'object',
    description: 'Numbered clauses with a table of contents, printing and a PDF.',
    fields: [
      defineField({
        name: 'summary',
        title: 'The short version',
        type: 'text',
        rows: 3,
        description: 'Shown first, on a coloured plate.',
      }),
      defineField({
        name: 'items',
        title: 'Clauses',
        type: 'array',
        description: 'Numbered in this order.',
        validation: required('Add at least one clause.'),
        of: [
          defineArrayMember({
            name: 'clause',
            title: 'Clause',
            type: 'object',
            fields: [
              itemTitleField,
              defineField({
                name: 'body',
                title: 'Text',
                type: 'blockContent',
                description: 'Paragraphs, lists and tables.',
                validation: required('Write the clause.'),
              }),
            ],
            preview: {select: {title: 'title'}},
          }),
        ],
      }),
      defineField({
        name: 'collapsible',
        title: 'Clauses open and close',
        type: 'boolean',
        description: 'For a long text. Print and the PDF always show all of it.',
        initialValue: false,
      }),
      defineField({
        name: 'versions',
        title: 'Version history',
        type: 'array',
        description: 'The newest first.',
        of: [
          defineArrayMember({
            name: 'version',
            title: 'Version',
            type: 'object',
            fields: [
              defineField({
                name: 'version',
                title: 'Version',
                type: 'string',
                description: 'Such as 1.1.',
                validation: required('Number the version.'),
              }),
              defineField({
                name: 'date',
                title: 'Date',
                type: 'date',
                description: 'When it was issued.',
                validation: required('Date the version.'),
              }),
              defineField({
                name: 'text',
                title: 'What changed',
                type: 'string',
                description: 'In a line.',
              }),
            ],
            preview: {select: {title: 'version', subtitle: 'date'}},
          }),
        ],
      }),
      defineField({
        name: 'acceptLabel',
        title: 'Acceptance button',
        type: 'string',
        description:
          'Such as "I Accept These Terms". The visitor\'s browser remembers it, and asks again when you add a version. Empty: no button.',
      }),
      defineField({
        name: 'printLabel',
        title: 'Print button',
        type: 'string',
        description: 'Empty: "Print".',
      }),
    ],
    preview: {
      select: {subtitle: 'summary'},
      prepare: ({subtitle}) => ({title: 'Legal clauses', subtitle}),
    },
  }),
  {
    icon: 'landmark',
    group: 'Text',
    example: {
      summary: 'Say in two sentences what this text means for the reader.',
      items: [
        {title: 'Who we are', body: [paragraph('{company}, of {address}.')]},
        {title: 'How to reach us', body: [paragraph('Write to {email} or call {phone}.')]},
      ],
    },
  },
)
