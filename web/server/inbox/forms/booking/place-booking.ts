import {announce, claim, remind} from '../../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../../schemas/inbox/documents.ts'
import {bookingIdOf} from '../../../../../schemas/inbox/ids.ts'
import type {Mutation} from '../../../../../schemas/inbox/mutations.ts'
import {newToken} from '../../../base/keys.ts'
import {loadClaims, type InboxOptions} from '../../records/inbox.ts'
import {requireSlot, type Accepted} from '../accepted.ts'

function bookingFor(
  lead: string,
  startsAt: string,
  {schedule, spamReason, visitorZone, language}: Accepted,
  now: Date,
): Mutation[] {
  const status = spamReason ? 'unplaced' : schedule.autoConfirm ? 'confirmed' : 'requested'
  const booking = {_id: bookingIdOf(lead), lead, status, startsAt, sequence: 0, token: newToken()}
  const created = {
    create: {_type: 'booking', ...booking, visitorZone, language, invited: status === 'confirmed'},
  }
  if (spamReason) return [created]
  const mail = schedule.autoConfirm
    ? [...announce(booking, now, 'confirmed', 'staffConfirmed'), ...remind(booking, now)]
    : announce(booking, now, 'requested')
  return [created, claim(booking), ...mail]
}

export async function readyToPlace(form: Accepted, options: InboxOptions) {
  const now = options.now()
  const claims = form.spamReason ? [] : await loadClaims(options)
  return (twins: Booking[]) => {
    const own = twins.filter(holdsSlot).map(({startsAt}) => startsAt)
    const rivals = claims.filter((start) => !own.includes(start))
    const startsAt = requireSlot(form, rivals, now)
    return {startsAt, mutationsFor: (lead: string) => bookingFor(lead, startsAt, form, now)}
  }
}
