import {defineType} from '@sanity/types'
import {CONSULTATION_MINUTES} from '../booking/defaults.ts'
import {hoursFields} from '../booking/hours-fields.ts'
import {required} from '../fields/validation.ts'
import {parseTime} from '../rules/hours.ts'
import {listAt} from '../rules/records.ts'

function overlapIn(list: unknown) {
  const starts = listAt(list).flatMap((time) => parseTime(String(time)) ?? [])
  if (listAt(list).length === 0) return 'Add at least one time.'
  const clash = starts.some((a, i) =>
    starts.some((b, j) => i < j && Math.abs(a - b) < CONSULTATION_MINUTES),
  )
  return clash ? `Keep the times at least ${CONSULTATION_MINUTES} minutes apart.` : undefined
}

const [times, days, closedDates, ...others] = hoursFields

export const bookingSettings = defineType({
  name: 'bookingSettings',
  title: 'Booking',
  type: 'document',
  fields: [
    {
      ...times,
      description: `Each lasts ${CONSULTATION_MINUTES} minutes. ${times.description}`,
      validation: required('Add at least one time.', overlapIn),
    },
    days,
    {
      ...closedDates,
      description: `Holidays, for every kind of appointment. ${closedDates.description}`,
    },
    ...others,
  ],
  preview: {prepare: () => ({title: 'Booking'})},
})
