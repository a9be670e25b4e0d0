import {defineField} from '@sanity/types'
import {en} from '../languages/catalogues/en.ts'
import {required} from './validation.ts'

export const notFoundFields = [
  defineField({
    name: 'notFoundPage',
    title: 'Show a page instead',
    type: 'reference',
    weak: true,
    to: [{type: 'page' as const}],
    group: 'notFound',
    description:
      'Shown at any unknown address, still marked "not found". Empty: the message below.',
  }),
  defineField({
    name: 'notFoundHeading',
    title: 'Message',
    type: 'string',
    group: 'notFound',
    description: 'The headline at an unknown address.',
    initialValue: en.notFound.heading,
    validation: required('Write the message.'),
  }),
  defineField({
    name: 'notFoundRedirects',
    title: 'Go to the home page after five seconds',
    type: 'boolean',
    group: 'notFound',
    description: 'The visitor can stop the countdown.',
    initialValue: true,
  }),
] as const
