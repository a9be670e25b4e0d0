import {defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {buttonsField, imageField} from '../fields/common.ts'
import {eyebrowField, highlightField, introField} from '../fields/heading.ts'
import {required} from '../fields/validation.ts'
import {defineSection} from './define-section.ts'

export const hero = defineSection(
  defineType({
    name: 'hero',
    title: 'Hero',
    type: 'object',
    description: 'Opens a page with its headline, buttons and a picture.',
    fields: [
      defineField({
        name: 'heading',
        title: 'Headline',
        type: 'text',
        rows: 2,
        description: 'The first thing that visitors read. Press Enter to start a new line.',
        validation: required('Write a headline.'),
      }),
      {...highlightField, title: 'End of the headline'},
      introField,
      eyebrowField,
      buttonsField,
      imageField('image', 'Picture', 'Its hotspot stays in view where the picture is cropped.'),
      defineField({
        name: 'layout',
        title: 'Layout',
        type: 'string',
        description: 'How large the headline is, and how the picture is framed.',
        options: {
          layout: 'radio',
          list: choices(
            {value: 'stage', title: 'Picture beside the text'},
            {value: 'cover', title: 'Wide picture, cropped to fit'},
            {value: 'banner', title: 'Very large headline'},
            {value: 'full', title: 'Photograph across the screen, behind the text'},
          ),
        },
        initialValue: 'stage',
      }),
    ],
  }),
  {
    icon: 'flag',
    group: 'Openings',
    example: {
      heading: 'Say what you do',
      highlight: 'and who it is for',
      intro: 'One or two sentences on what a visitor gets from working with {company}.',
      buttons: [{label: 'Write to us', href: 'mailto:{email}'}],
    },
  },
)
