import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const portfolio = defineSection(
  defineType({
    name: 'portfolio',
    title: 'Portfolio with tabs',
    type: 'object',
    description: 'Every case study, under a tab for each category.',
    fields: [...headingFields, defineField({name: 'work', type: 'portfolioList', hidden: true})],
  }),
  {
    icon: 'folder-open',
    group: 'Proof',
    shows: ['work'],
    example: {heading: 'Our work,', highlight: 'by kind'},
  },
)
