import {defineField, defineType} from '@sanity/types'
import {eyebrowField, highlightField, optionalHeadingField} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {paragraph} from '../values/stored.ts'
import {defineSection} from './define-section.ts'

export const richText = defineSection(
  defineType({
    name: 'richText',
    title: 'Rich text',
    type: 'object',
    description: 'Long text with headings, lists, pictures and tables.',
    fields: [
      eyebrowField,
      optionalHeadingField,
      highlightField,
      defineField({
        name: 'body',
        title: 'Text',
        type: 'blockContent',
        description: 'Blank paragraphs are not shown.',
        validation: required('Write the text.'),
      }),
    ],
  }),
  {
    icon: 'file-text',
    group: 'Text',
    example: {
      heading: 'The whole',
      highlight: 'story',
      body: [paragraph('Write as much as you need here, with headings, lists and links.')],
    },
  },
)
