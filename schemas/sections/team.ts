import {defineField, defineType} from '@sanity/types'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const team = defineSection(
  defineType({
    name: 'team',
    title: 'Team',
    type: 'object',
    description: 'Portraits with names, roles and short bios.',
    fields: [
      ...headingFields,
      defineField({
        name: 'people',
        title: 'People',
        type: 'teamList',
        description:
          'With nobody chosen, the whole team shows, and new members join by themselves.',
      }),
    ],
  }),
  {
    icon: 'users',
    group: 'Proof',
    shows: ['people'],
    example: {heading: 'The people', highlight: 'you will meet'},
  },
)
