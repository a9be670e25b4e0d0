import {untilSettled} from '../../../base/commit.ts'
import type {InboxOptions} from '../../records/inbox.ts'
import type {Accepted} from '../accepted.ts'
import {createRateLimit, FORM_LIMITS} from '../limits.ts'
import type {Sender} from '../sender.ts'
import {tryToStore} from '../store-lead.ts'

export function createStoreBooking(options: InboxOptions) {
  const limit = createRateLimit(FORM_LIMITS.bookings)
  let last: Promise<unknown> = Promise.resolve()

  /** Of those who read a diary together only one can write, so a crowd would use up its tries. */
  function tryInTurn(accepted: Accepted) {
    const outcome = last.then(() => tryToStore('consultation', accepted, options))
    last = outcome.catch(() => undefined)
    return outcome
  }

  return async function storeBooking(accepted: Accepted, {address, locale}: Sender) {
    await limit.check(address, locale)
    const hosts = accepted.schedule.hosts.map(({id}) => id)
    if (hosts.length > 0 && !accepted.spamReason) await options.refreshBusy?.(hosts)
    const outcome = await untilSettled(() => tryInTurn(accepted))
    if (outcome === 'new') await limit.record(address)
    return outcome
  }
}
