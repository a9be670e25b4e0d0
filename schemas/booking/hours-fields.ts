// The fields that the standard consultation shares with every kind of appointment.
import {defineArrayMember, defineField} from '@sanity/types'
import {timeValidation} from '../fields/office.ts'
import {required} from '../fields/validation.ts'
import {WEEKDAYS} from '../rules/hours.ts'
import {listAt} from '../rules/records.ts'
import {bookedUnder} from './closing.ts'
import {BOOKING_DEFAULTS, LONGEST_HORIZON_DAYS} from './defaults.ts'

const isEmpty = (times: unknown) =>
  listAt(times).length === 0 ? 'Add at least one time.' : undefined

export const hoursFields = [
  defineField({
    name: 'times',
    title: 'Start times',
    type: 'array',
    description: 'They are in the time zone under Site settings, Contact.',
    of: [defineArrayMember({type: 'string', validation: timeValidation})],
    options: {collapseItemsAfter: false},
    initialValue: BOOKING_DEFAULTS.times,
    validation: required('Add at least one time.', isEmpty),
  }),
  defineField({
    name: 'days',
    title: 'Days',
    type: 'array',
    description: "With none ticked, the office's open days.",
    of: [defineArrayMember({type: 'string'})],
    options: {list: [...WEEKDAYS], layout: 'grid'},
    validation: (rule) => rule.custom(bookedUnder('days')).warning(),
  }),
  defineField({
    name: 'closedDates',
    title: 'Closed dates',
    type: 'array',
    description: 'What is already booked stays booked.',
    of: [defineArrayMember({type: 'date'})],
    validation: (rule) => rule.custom(bookedUnder('closedDates')).warning(),
  }),
  defineField({
    name: 'blockedSlots',
    title: 'Blocked times',
    type: 'array',
    description: 'Single times that visitors see as taken.',
    validation: (rule) => rule.custom(bookedUnder('blockedSlots')).warning(),
    of: [
      defineArrayMember({
        name: 'blockedSlot',
        title: 'Blocked time',
        type: 'object',
        fields: [
          defineField({
            name: 'date',
            title: 'Date',
            type: 'date',
            description: "In the office's time zone.",
            validation: required('Choose the date.'),
          }),
          defineField({
            name: 'time',
            title: 'Time',
            type: 'string',
            description: 'One of the start times, such as 2:00 PM.',
            validation: timeValidation,
          }),
        ],
        preview: {select: {title: 'date', subtitle: 'time'}},
      }),
    ],
  }),
  defineField({
    name: 'noticeHours',
    title: 'Notice, in hours',
    type: 'number',
    description: 'A time cannot be booked once it is nearer than this.',
    initialValue: BOOKING_DEFAULTS.noticeHours,
    validation: (rule) => rule.min(0).max(720).error('Choose from 0 to 720 hours.'),
  }),
  defineField({
    name: 'horizonDays',
    title: 'How far ahead, in days',
    type: 'number',
    description: 'The last date that the calendar offers.',
    initialValue: BOOKING_DEFAULTS.horizonDays,
    validation: (rule) =>
      rule
        .integer()
        .min(1)
        .max(LONGEST_HORIZON_DAYS)
        .error(`Choose from 1 to ${LONGEST_HORIZON_DAYS} days.`),
  }),
  defineField({
    name: 'autoConfirm',
    title: 'Confirm automatically',
    type: 'boolean',
    description: 'When off, each request waits in the Inbox until someone confirms it.',
    initialValue: false,
  }),
  defineField({
    name: 'hosts',
    title: 'Hosts',
    type: 'array',
    description:
      "A time is free while any of them is. With none, it shares the office's one calendar. Add people under Booking, Hosts.",
    of: [
      defineArrayMember({
        type: 'reference',
        weak: true,
        to: [{type: 'host' as const}],
        options: {disableNew: true},
      }),
    ],
    validation: (rule) => rule.unique(),
  }),
] as const
