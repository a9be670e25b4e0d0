import type {Booking} from '../../../../schemas/inbox/documents.ts'

/** What buttons and messages call a booking. */
export const nounFor = ({appointment}: Booking) =>
  appointment
    ? {noun: 'appointment', Noun: 'Appointment'}
    : {noun: 'consultation', Noun: 'Consultation'}
