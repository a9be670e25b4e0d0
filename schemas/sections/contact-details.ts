import {defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {headingFields} from '../fields/heading.ts'
import {defineSection} from './define-section.ts'

export const contactDetails = defineSection(
  defineType({
    name: 'contactDetails',
    title: 'Contact details and map',
    type: 'object',
    description: 'The email address, phone number, address, hours and social links from Settings.',
    fields: [
      ...headingFields,
      defineField({
        name: 'showMap',
        title: 'Show a map',
        type: 'boolean',
        description: 'Of the map position in Settings. It loads only when a visitor asks for it.',
        initialValue: true,
      }),
      imageField('image', 'Picture in place of the map', 'Shown until the visitor loads the map.'),
    ],
  }),
  {icon: 'map-pin', group: 'Actions', example: {heading: 'Where to', highlight: 'find us'}},
)
