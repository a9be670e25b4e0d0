import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {bookedUnder} from '../booking/closing.ts'
import {BOOKING_DEFAULTS, CONSULTATION_MINUTES, LONGEST_HORIZON_DAYS} from '../booking/defaults.ts'
import {timeValidation} from '../fields/office.ts'
import {required} from '../fields/validation.ts'
import {parseTime, WEEKDAYS} from '../rules/hours.ts'
import {listAt} from '../rules/records.ts'

function overlapIn(times: unknown) {
  const starts = listAt(times).flatMap((time) => parseTime(String(time)) ?? [])
  if (listAt(times).length === 0) return 'Add at least one time.'
  const clash = starts.some((a, i) =>
    starts.some((b, j) => i < j && Math.abs(a - b) < CONSULTATION_MINUTES),
  )
  return clash ? `Keep the times at least ${CONSULTATION_MINUTES} minutes apart.` : undefined
}

export const bookingSettings = defineType({
  name: 'bookingSettings',
  title: 'Booking',
  type: 'document',
  fields: [
    defineField({
      name: 'times',
      title: 'Start times',
      type: 'array',
      description: `Each lasts ${CONSULTATION_MINUTES} minutes. They are in the time zone under Site settings, Contact.`,
      of: [defineArrayMember({type: 'string', validation: timeValidation})],
      options: {collapseItemsAfter: false},
      initialValue: BOOKING_DEFAULTS.times,
      validation: required('Add at least one time.', overlapIn),
    }),
    defineField({
      name: 'days',
      title: 'Days for consultations',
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
      description: 'Holidays. Consultations that are already booked stay booked.',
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
  ],
  preview: {prepare: () => ({title: 'Booking'})},
})
