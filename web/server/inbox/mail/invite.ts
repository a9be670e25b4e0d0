import ical, {ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus} from 'ical-generator'
import {MINUTE} from '../../../../schemas/booking/defaults.ts'
import {lengthOf} from '../../../../schemas/booking/schedule.ts'
import type {Booking} from '../../../../schemas/inbox/documents.ts'
import {keyOf} from '../../../../schemas/inbox/ids.ts'

interface Party {
  name?: string
  email: string
}

export interface Invite {
  booking: Pick<Booking, '_id' | 'status' | 'startsAt' | 'sequence' | 'minutes'>
  summary: string
  description: string
  location: string | undefined
  attendees: Party[]
}

/** A parameter's value cannot hold a double quote, and iCalendar has no backslash escape for it. */
const withoutQuotes = (name: string) => name.replaceAll('"', "'").replaceAll('\\', '/')

/** One UID for the booking's whole life, with a rising SEQUENCE, so calendars update in place. */
export function icalEventOf(invite: Invite, organizer: Required<Party>, now: Date) {
  const {booking, summary, description, location, attendees} = invite
  const cancelled = booking.status !== 'confirmed'
  const method = cancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.REQUEST
  const start = new Date(booking.startsAt)
  const calendar = ical({prodId: '//Pagewright//Booking//EN', method})
  calendar.createEvent({
    id: `${keyOf(booking._id)}@pagewright`,
    sequence: booking.sequence,
    stamp: now,
    start,
    end: new Date(start.getTime() + lengthOf(booking).minutes * MINUTE),
    status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary,
    description,
    location,
    organizer: {name: withoutQuotes(organizer.name), email: organizer.email},
    attendees: attendees.map(({name, email}) => ({
      name: name && withoutQuotes(name),
      email,
      status: ICalAttendeeStatus.NEEDSACTION,
      rsvp: false,
    })),
  })
  return {method, filename: 'invite.ics', content: `${calendar.toString()}\r\n`}
}
