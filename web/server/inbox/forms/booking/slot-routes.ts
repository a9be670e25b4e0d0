import {Hono, type Context} from 'hono'
import {APPOINTMENT_FIELD, SLOTS_PATH} from '../../../../../schemas/booking/defaults.ts'
import {SCHEDULE_QUERY, scheduleFor, scheduleOf} from '../../../../../schemas/booking/schedule.ts'
import {availabilityOf} from '../../../../../schemas/booking/slots.ts'
import type {Booking} from '../../../../../schemas/inbox/documents.ts'
import {bookingSlotsPath} from '../../../../../schemas/inbox/ids.ts'
import {NO_STORE} from '../../../base/headers.ts'
import {loadDiaries, type InboxOptions} from '../../records/inbox.ts'
import {bookingPage} from '../private-pages/booking-page.ts'

const missing = (context: Context, message: string) =>
  context.json({error: {message}}, 404, NO_STORE)

/** What is free for a kind of appointment, or for moving one booking. */
export function slotRoutes(options: InboxOptions) {
  const {client, now} = options

  async function answer(context: Context, moving?: Booking) {
    const [stored, diaries] = await Promise.all([
      client.fetch<unknown>(SCHEDULE_QUERY),
      loadDiaries(options, moving),
    ])
    const schedule = moving
      ? scheduleFor(moving, stored)
      : scheduleOf(stored, context.req.query(APPOINTMENT_FIELD) || undefined)
    if (!schedule.isOffered)
      return missing(context, 'No published kind of appointment has that id.')
    return context.json(availabilityOf(schedule, diaries, now()), 200, NO_STORE)
  }

  return new Hono()
    .get(SLOTS_PATH, (context) => answer(context))
    .get(bookingSlotsPath(':token'), async (context) => {
      const secret = context.req.param('token') ?? ''
      const booking = await client.fetch<Booking | null>(bookingPage.query, {secret})
      return booking ? answer(context, booking) : missing(context, 'No booking has that link.')
    })
}
