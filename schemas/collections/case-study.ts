import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {required} from '../fields/validation.ts'

export const caseStudy = defineType({
  name: 'caseStudy',
  title: 'Case study',
  type: 'document',
  fields: [
    defineField({
      name: 'title',
      title: 'Title',
      type: 'string',
      description: 'What the project achieved, in a line.',
      validation: required('Give the case study a title.'),
    }),
    defineField({name: 'client', title: 'Client', type: 'string', description: 'Who it was for.'}),
    defineField({
      name: 'industry',
      title: 'Industry',
      type: 'string',
      description: "Shown beside the client's name.",
    }),
    defineField({
      name: 'category',
      title: 'Category',
      type: 'projectCategory',
      description: 'The portfolio tab that lists it. Add more under Kinds and addresses.',
    }),
    defineField({
      name: 'pages',
      title: 'Its industry and services',
      type: 'array',
      of: [
        defineArrayMember({
          type: 'reference',
          weak: true,
          to: [{type: 'page' as const}],
          options: {disableNew: true},
        }),
      ],
      description: 'Choose their pages. It appears on each of them, and links back.',
    }),
    defineField({
      name: 'summary',
      title: 'Summary',
      type: 'text',
      rows: 3,
      description: 'Shown on its card and under its title.',
    }),
    imageField('image', 'Picture', 'Shown on its card and at the top of its page.'),
    defineField({
      name: 'results',
      title: 'Results',
      type: 'array',
      description: 'The first also appears on the card.',
      of: [
        defineArrayMember({
          name: 'result',
          type: 'object',
          fields: [
            defineField({
              name: 'figure',
              title: 'Figure',
              type: 'string',
              description: 'Such as +60%.',
              validation: required('Write the figure.'),
            }),
            defineField({
              name: 'label',
              title: 'What it measures',
              type: 'string',
              description: 'Such as "direct bookings".',
              validation: required('Say what the figure measures.'),
            }),
          ],
          preview: {select: {title: 'figure', subtitle: 'label'}},
        }),
      ],
    }),
    defineField({
      name: 'technologies',
      title: 'Technologies',
      type: 'array',
      of: [defineArrayMember({type: 'string'})],
      options: {layout: 'tags'},
      description: 'The card shows the first three.',
    }),
    defineField({
      name: 'body',
      title: 'Story',
      type: 'blockContent',
      description: 'The problem, the work and what changed.',
    }),
    defineField({
      name: 'order',
      title: 'Order',
      type: 'number',
      description: 'Lower numbers come first in the portfolio. Empty: last.',
    }),
  ],
  preview: {select: {title: 'title', subtitle: 'client', media: 'image'}},
})
