import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const collectionList = defineSection(
  defineType({
    name: 'collectionList',
    title: 'List with filter',
    type: 'object',
    description: 'Every document of one sort as a card, with tabs and pages.',
    fields: [
      ...headingFields,
      defineField({
        name: 'list',
        title: 'List',
        type: 'entryList',
        description: 'Each card leads to its own page, if it has one.',
      }),
    ],
  }),
  {
    icon: 'layers',
    group: 'Lists',
    shows: ['list'],
    example: {heading: 'Browse', highlight: 'them all', list: {collection: 'caseStudy'}},
  },
)
