import {defineField, defineType, type ConditionalPropertyCallback} from '@sanity/types'
import {CONSULTATION_MINUTES, LONGEST_BUFFER, LONGEST_MINUTES} from '../booking/defaults.ts'
import {hoursFields} from '../booking/hours-fields.ts'
import {sampleField} from '../fields/common.ts'
import {questionTypes} from '../fields/questions.ts'
import {required} from '../fields/validation.ts'
import {MOST_FIELDS} from '../forms/read-questions.ts'

const isTranslation: ConditionalPropertyCallback = ({document}) => Boolean(document?.translationOf)

/** Only the original's are read. */
const facts = [
  defineField({
    name: 'minutes',
    title: 'Length, in minutes',
    type: 'number',
    description: 'What is already booked keeps its length, place and host.',
    initialValue: CONSULTATION_MINUTES,
    validation: (rule) =>
      rule
        .required()
        .integer()
        .min(5)
        .max(LONGEST_MINUTES)
        .error(`Choose from 5 to ${LONGEST_MINUTES} minutes.`),
  }),
  defineField({
    name: 'buffer',
    title: 'Buffer, in minutes',
    type: 'number',
    description: 'Kept free before it and after it.',
    initialValue: 0,
    validation: (rule) =>
      rule
        .integer()
        .min(0)
        .max(LONGEST_BUFFER)
        .error(`Choose from 0 to ${LONGEST_BUFFER} minutes.`),
  }),
  ...hoursFields,
].map((field) => ({...field, group: 'hours', hidden: isTranslation}))

export const appointment = defineType({
  name: 'appointment',
  title: 'Kind of appointment',
  type: 'document',
  groups: [
    {name: 'words', title: 'Name and questions', default: true},
    {name: 'hours', title: 'Times and hosts', hidden: isTranslation},
  ],
  fields: [
    defineField({
      name: 'title',
      title: 'Name',
      type: 'string',
      group: 'words',
      description:
        'Visitors see it, in mail and invites too. A Consultation form section puts it on a page.',
      validation: required('Name it, such as “Tour of the workshop”.'),
    }),
    defineField({
      name: 'place',
      title: 'Place',
      type: 'string',
      group: 'words',
      description:
        'Shown on the page. You can use {address}. Empty: the meeting link is sent once it is confirmed.',
    }),
    defineField({
      name: 'fields',
      title: 'Questions',
      type: 'array',
      group: 'words',
      description:
        'Their name and email address are always required. Unless you place them here, they come first.',
      of: questionTypes,
      options: {collapseItemsAfter: false},
      validation: (rule) => rule.max(MOST_FIELDS),
    }),
    ...facts,
    {...sampleField, group: 'words'},
  ],
  preview: {select: {title: 'title', subtitle: 'place'}},
})
