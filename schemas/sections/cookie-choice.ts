import {defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const cookieChoice = defineSection(
  defineType({
    name: 'cookieChoice',
    title: 'Cookie choice',
    type: 'object',
    description: 'Lets a visitor allow or refuse analytics, at any time.',
    fields: [...headingFields],
  }),
  {
    icon: 'shield-check',
    group: 'Actions',
    example: {heading: 'Your choice', highlight: 'about analytics'},
  },
)
