import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {iconField, itemTitleField} from '../fields/common.ts'
import {tagsField} from '../fields/items.ts'
import {headingFields} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const technologies = defineSection(
  defineType({
    name: 'technologies',
    title: 'Technology lists',
    type: 'object',
    description: 'Groups of short tags: tools, integrations or skills.',
    fields: [
      ...headingFields,
      defineField({
        name: 'items',
        title: 'Groups',
        type: 'array',
        description: 'One row for each.',
        validation: required('Add at least one.'),
        of: [
          defineArrayMember({
            name: 'tagGroup',
            title: 'Group',
            type: 'object',
            fields: [
              itemTitleField,
              iconField,
              {
                ...tagsField('tags', 'Tags', 'Press Enter after each.'),
                validation: required('Add at least one tag.'),
              },
            ],
            preview: {select: {title: 'title'}},
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'layers',
    group: 'Lists',
    example: {
      heading: 'The tools',
      highlight: 'we work with',
      items: [
        {icon: 'app-window', title: 'A group of tools', tags: ['One tool', 'Another']},
        {icon: 'server', title: 'A second group', tags: ['A third tool', 'A fourth']},
      ],
    },
  },
)
