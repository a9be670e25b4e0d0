import {defineField, defineType} from '@sanity/types'
import {eyebrowField, highlightField, introField, requiredHeadingField} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const blogIndex = defineSection(
  defineType({
    name: 'blogIndex',
    title: 'Blog index',
    type: 'object',
    description: 'Every post, with search, categories and pages.',
    fields: [
      eyebrowField,
      requiredHeadingField,
      highlightField,
      introField,
      defineField({name: 'search', type: 'postSearch', hidden: true}),
    ],
  }),
  {icon: 'search', group: 'Lists', example: {heading: 'All', highlight: 'articles'}},
)
