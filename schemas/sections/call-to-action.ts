import {defineType} from '@sanity/types'
import {buttonsField, imageField} from '../fields/common.ts'
import {highlightField, introField, requiredHeadingField} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const callToAction = defineSection(
  defineType({
    name: 'callToAction',
    title: 'Call to action',
    type: 'object',
    description: 'A panel in the accent colour that asks the visitor to take the next step.',
    fields: [
      requiredHeadingField,
      {...highlightField, description: 'The closing words of the heading, on a line of their own.'},
      introField,
      buttonsField,
      imageField(
        'image',
        'Picture',
        'A photograph fills one side. A cut-out stands in the corner.',
      ),
    ],
  }),
  {
    icon: 'megaphone',
    group: 'Actions',
    example: {
      heading: 'Ready when',
      highlight: 'you are',
      intro: 'Tell us what you have in mind, and we will say how we can help.',
      buttons: [{label: 'Write to us', href: 'mailto:{email}'}],
    },
  },
)
