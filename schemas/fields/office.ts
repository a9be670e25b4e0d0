import {defineArrayMember, defineField} from '@sanity/types'
import {DEFAULT_ZONE, isTimeZone} from '../rules/dates.ts'
import {parseTime, WEEKDAYS} from '../rules/hours.ts'
import {required, textThat} from './validation.ts'

const line = <const Name extends string>(name: Name, title: string, description: string) =>
  ({name, title, description, type: 'string'}) as const

export const timeValidation = required(
  'Write a time.',
  textThat((text) => parseTime(text) !== undefined, 'Write a time such as 9:00 AM or 14:30.'),
)

export const postalAddressField = defineField({
  name: 'address',
  title: 'Postal address',
  type: 'object',
  description: 'Shown in the footer, and wherever a text says {address}.',
  fields: [
    line('street', 'Street', 'With the number and suite.'),
    line('city', 'City', 'Or town.'),
    line('region', 'State or region', 'As written in an address.'),
    line('postalCode', 'Postal code', 'Or ZIP code.'),
    line(
      'country',
      'Country code',
      'Two letters, such as US. For search engines, and for dialling a number with no +.',
    ),
  ],
})

export const openingHoursField = defineField({
  name: 'hours',
  title: 'Opening hours',
  type: 'object',
  description: 'Shown in the footer, and wherever a text says {hours}.',
  fields: [
    defineField({
      name: 'days',
      title: 'Open days',
      type: 'array',
      description: 'The days on which someone answers.',
      of: [defineArrayMember({type: 'string', options: {list: [...WEEKDAYS]}})],
      options: {list: [...WEEKDAYS], layout: 'grid'},
    }),
    defineField({...line('opens', 'Opens', 'Such as 9:00 AM.'), validation: timeValidation}),
    defineField({...line('closes', 'Closes', 'Such as 5:00 PM.'), validation: timeValidation}),
  ],
})

export const timeZoneField = defineField({
  ...line('timeZone', 'Time zone', "Dates and times on the site are in the office's zone."),
  initialValue: DEFAULT_ZONE,
  validation: required(
    'Name the time zone.',
    textThat(isTimeZone, 'Write a zone such as America/New_York or Europe/London.'),
  ),
})
