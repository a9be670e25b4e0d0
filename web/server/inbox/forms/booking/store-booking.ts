import {untilSettled} from '../../../base/commit.ts'
import type {InboxOptions} from '../../records/inbox.ts'
import type {Accepted} from '../accepted.ts'
import {createRateLimit, FORM_LIMITS} from '../limits.ts'
import type {Sender} from '../sender.ts'
import {tryToStore} from '../store-lead.ts'

export function createStoreBooking(options: InboxOptions) {
  const limit = createRateLimit(FORM_LIMITS.bookings)

  return async function storeBooking(accepted: Accepted, {address, locale}: Sender) {
    await limit.check(address, locale)
    const outcome = await untilSettled(() => tryToStore('consultation', accepted, options))
    if (outcome === 'new') await limit.record(address)
  }
}
