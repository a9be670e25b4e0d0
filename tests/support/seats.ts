import {
  DIARIES_QUERY,
  diariesOf,
  diariesParams,
  seatForStaff,
} from '../../schemas/booking/diaries.ts'
import {SCHEDULE_QUERY, scheduleFor} from '../../schemas/booking/schedule.ts'
import {move} from '../../schemas/inbox/booking-changes.ts'

/** What the Studio reads before it moves or restores a booking. Nothing if the time is taken. */
export async function seatFor({client, clock}, booking, startsAt = booking.startsAt) {
  const hours = await client.fetch(SCHEDULE_QUERY)
  const held = await client.fetch(DIARIES_QUERY, diariesParams(clock.time))
  return seatForStaff(startsAt, scheduleFor(booking, hours), diariesOf(held, clock.time, booking))
}

/** Staff move the office's first booking. */
export async function staffMove(office, startsAt) {
  const seat = await seatFor(office, await office.one('booking'), startsAt)
  return office.change(({booking, now}) => move(booking, seat, now))
}
