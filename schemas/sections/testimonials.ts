import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const testimonials = defineSection(
  defineType({
    name: 'testimonials',
    title: 'Testimonials',
    type: 'object',
    description: "Clients' words. The first quote is shown large.",
    fields: [
      ...headingFields,
      defineField({
        name: 'quotes',
        title: 'Quotes',
        type: 'testimonialList',
        description: 'Choose the quotes and their order. With none chosen, the newest three show.',
      }),
    ],
  }),
  {
    icon: 'quote',
    group: 'Proof',
    shows: ['quotes'],
    example: {heading: 'What clients', highlight: 'say about us'},
  },
)
