import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {imageField, itemTitleField} from '../fields/common.ts'
import {eyebrowField, highlightField, requiredHeadingField} from '../fields/heading.ts'
import {figureField} from '../fields/items.ts'
import {paragraph} from '../values/stored.ts'
import {defineSection} from './define-section.ts'

export const mediaAndText = defineSection(
  defineType({
    name: 'mediaAndText',
    title: 'Picture and text',
    type: 'object',
    description: 'A picture beside a passage, with a few figures if you like.',
    fields: [
      eyebrowField,
      requiredHeadingField,
      highlightField,
      defineField({
        name: 'body',
        title: 'Text',
        type: 'simpleText',
        description: 'A paragraph or two.',
      }),
      defineField({
        name: 'items',
        title: 'Figures',
        type: 'array',
        description: 'Shown in a row under the text. Three fit best.',
        of: [
          defineArrayMember({
            name: 'fact',
            title: 'Figure',
            type: 'object',
            fields: [figureField, itemTitleField],
            preview: {select: {title: 'figure', subtitle: 'title'}},
          }),
        ],
      }),
      defineField({
        name: 'link',
        title: 'Link',
        type: 'siteLink',
        description: 'Shown last.',
        options: {collapsible: true, collapsed: true},
      }),
      imageField('image', 'Picture', 'A photograph fills its frame. A cut-out stands on a plate.'),
      defineField({
        name: 'side',
        title: "Picture's side",
        type: 'string',
        description: 'On a phone the picture always comes first.',
        options: {list: choices('left', 'right'), layout: 'radio', direction: 'horizontal'},
        initialValue: 'left',
      }),
    ],
  }),
  {
    icon: 'image',
    group: 'Text',
    example: {
      heading: 'Who we are,',
      highlight: 'in a few lines',
      body: [paragraph('Say how {company} began, and what it does differently.')],
      items: [
        {figure: '12', title: 'years in business'},
        {figure: '400+', title: 'customers'},
      ],
    },
  },
)
