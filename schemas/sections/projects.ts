import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField, itemTextField, itemTitleField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {itemPreview, tagsField} from '../fields/items.ts'
import {defineSection} from './define-section.ts'

export const projects = defineSection(
  defineType({
    name: 'projects',
    title: 'Selected projects',
    type: 'object',
    description: 'A few case studies, and projects that have no page of their own.',
    fields: [
      ...headingFields,
      defineField({
        name: 'caseStudies',
        title: 'Case studies',
        type: 'caseStudyList',
        description: 'Those chosen, then those that name this page, then those of the category.',
      }),
      defineField({
        name: 'items',
        title: 'Other projects',
        type: 'array',
        description: 'Shown after the case studies.',
        of: [
          defineArrayMember({
            name: 'project',
            title: 'Project',
            type: 'object',
            fields: [
              itemTitleField,
              defineField({
                name: 'client',
                title: 'Client or audience',
                type: 'string',
                description: 'Shown above the title.',
              }),
              itemTextField,
              tagsField('tags', 'Tags', 'Features or technologies. The first three show.'),
              imageField(
                'image',
                'Picture',
                'A photograph fills its frame. A cut-out stands on a plate.',
              ),
              defineField({
                name: 'link',
                title: 'Link',
                type: 'siteLink',
                description: 'If the page is taken down, the project goes with it.',
                options: {collapsible: true, collapsed: true},
              }),
            ],
            preview: itemPreview,
          }),
        ],
      }),
    ],
  }),
  {
    icon: 'briefcase',
    group: 'Proof',
    shows: ['caseStudies', 'items'],
    example: {heading: 'Recent', highlight: 'projects', caseStudies: {limit: 3}},
  },
)
