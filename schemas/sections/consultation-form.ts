import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField} from '../fields/common.ts'
import {formSectionFields, formTitleField} from '../fields/form-section.ts'
import {defineSection} from './define-section.ts'

export const consultationForm = defineSection(
  defineType({
    name: 'consultationForm',
    title: 'Consultation form',
    type: 'object',
    description: 'A calendar of free times. The times and days are under Booking.',
    fields: [
      defineField({
        name: 'appointment',
        title: 'Kind of appointment',
        type: 'pagewright.chosenAppointment',
        description: 'One from Booking. Empty: the standard consultation.',
      }),
      ...formSectionFields('Book Consultation'),
      formTitleField,
      defineField({
        name: 'buttonNote',
        title: 'Note beside the button',
        type: 'string',
        description: 'Such as "Free, with no obligation".',
      }),
      defineField({
        name: 'pointsTitle',
        title: 'Title of the list',
        type: 'string',
        description: 'Such as "What\'s Included".',
      }),
      defineField({
        name: 'points',
        title: 'List',
        type: 'array',
        of: [defineArrayMember({type: 'string'})],
        description: 'Each line gets a tick.',
      }),
      defineField({
        name: 'quote',
        title: 'A word from the host',
        type: 'text',
        rows: 3,
        description: 'Shown on a dark plate, with the host below.',
      }),
      defineField({
        name: 'host',
        title: 'Host',
        type: 'reference',
        weak: true,
        to: [{type: 'teamMember' as const}],
        description:
          'The plate shows only while they are published. Who is booked is set under Booking.',
      }),
      imageField('image', 'Picture', "Stands in the corner of the host's plate."),
    ],
  }),
  {
    icon: 'calendar-check',
    group: 'Actions',
    example: {
      heading: 'Book a call',
      highlight: 'with us',
      intro: 'Pick a time that suits you.',
      buttonLabel: 'Book Consultation',
    },
  },
)
