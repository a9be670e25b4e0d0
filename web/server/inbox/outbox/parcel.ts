import type {SanityClient} from '@sanity/client'
import type {Booking, Job, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {bookingIdOf} from '../../../../schemas/inbox/ids.ts'
import type {Parcel} from '../records/channel.ts'
import {readReview} from '../../../../schemas/publishing/review.ts'

const PARCEL_QUERY = `{
  "lead": *[_id == $about && _type == "lead"][0],
  "subscriber": *[_id == $about && _type == "subscriber"][0],
  "booking": *[_id == $booking][0]
}`

interface Found {
  lead: Lead | null
  booking: Booking | null
  subscriber: Subscriber | null
}

export async function loadParcel(client: SanityClient, job: Job): Promise<Parcel> {
  if (job.task === 'review') return {job, review: readReview(await client.getDocument(job.about))}
  const {lead, booking, subscriber} = await client.fetch<Found>(PARCEL_QUERY, {
    about: job.about,
    booking: bookingIdOf(job.about),
  })
  return {
    job,
    lead: lead ?? undefined,
    booking: booking ?? undefined,
    subscriber: subscriber ?? undefined,
  }
}

/** A job can wait a long time. This says whether what it would send is still true and wanted. */
export function isStillWanted(
  {job, lead, booking, subscriber, review}: Parcel,
  now: Date,
): boolean {
  if (review) return review.turn === job.entry
  if (job.withdrawal) return Date.parse(job.withdrawal.startsAt) > now.getTime()
  if (subscriber) return subscriber.status === (job.task === 'optIn' ? 'pending' : 'subscribed')
  if (!lead) return false
  if (job.task === 'staffNudge') {
    return booking && booking.status !== 'unplaced'
      ? booking.status === 'requested'
      : lead.status === 'new'
  }
  if (job.sequence === undefined) return true
  if (!booking || booking.status === 'unplaced') return false
  return booking.sequence === job.sequence && Date.parse(booking.startsAt) > now.getTime()
}
