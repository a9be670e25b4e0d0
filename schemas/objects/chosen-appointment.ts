import {defineType} from '@sanity/types'

/** The site receives the kind as it is offered. */
export const chosenAppointment = defineType({
  name: 'pagewright.chosenAppointment',
  type: 'reference',
  weak: true,
  to: [{type: 'appointment'}],
})
