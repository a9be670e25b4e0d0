import ical, {ICalEventStatus} from 'ical-generator'
import {CONSULTATION_MINUTES} from '../../../schemas/booking/defaults.ts'
import {inboxPath, keyOf} from '../../../schemas/inbox/ids.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import {stringAt, type UnknownRecord} from '../../../schemas/rules/records.ts'

/** How often calendars are asked to fetch it. Google takes no notice. */
const TTL_SECONDS = 900

export interface Feed {
  name: unknown
  bookings: (UnknownRecord & {_id: string; _updatedAt: string})[]
}

/** A line break of any kind would start another property. */
const lineAt = (value: unknown, name: string) => stringAt(value, name)?.replace(/\p{Cc}+/gu, ' ')

const countAt = (value: unknown) =>
  typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : undefined

/** Of a visitor it gives only the name: the rest is behind the link to the Inbox. */
export function feedOf(feed: Feed, siteUrl: string) {
  const name = ['Bookings', lineAt(feed, 'name')].filter(Boolean).join(': ')
  const calendar = ical({prodId: '//Pagewright//Booking//EN', name, ttl: TTL_SECONDS})
  for (const booking of feed.bookings) {
    const start = instantOf(booking.startsAt)
    const end = new Date(start + (countAt(booking.minutes) ?? CONSULTATION_MINUTES) * 60_000)
    if (Number.isNaN(end.getTime())) continue
    const isConfirmed = booking.status === 'confirmed'
    const title = [lineAt(booking, 'title') ?? 'Booking', lineAt(booking, 'visitor')]
    calendar.createEvent({
      id: `${keyOf(booking._id)}@pagewright`,
      sequence: countAt(booking.sequence) ?? 0,
      stamp: new Date(booking._updatedAt),
      start: new Date(start),
      end,
      status: isConfirmed ? ICalEventStatus.CONFIRMED : ICalEventStatus.TENTATIVE,
      // Not every calendar shows the status.
      summary: title.filter(Boolean).join(': ') + (isConfirmed ? '' : ' (requested)'),
      description: siteUrl + inboxPath(booking._id),
      location: lineAt(booking, 'meetingLink') ?? lineAt(booking, 'place'),
    })
  }
  return `${calendar.toString()}\r\n`
}
