import {Hono} from 'hono'
import {SLOTS_PATH} from '../../../../../schemas/booking/defaults.ts'
import {SCHEDULE_QUERY, scheduleOf} from '../../../../../schemas/booking/schedule.ts'
import {availabilityOf} from '../../../../../schemas/booking/slots.ts'
import {NO_STORE} from '../../../base/headers.ts'
import {loadClaims, type InboxOptions} from '../../records/inbox.ts'

export const slotRoutes = (options: InboxOptions) =>
  new Hono().get(SLOTS_PATH, async (context) => {
    const [stored, claims] = await Promise.all([
      options.client.fetch<unknown>(SCHEDULE_QUERY),
      loadClaims(options),
    ])
    return context.json(availabilityOf(scheduleOf(stored), claims, options.now()), 200, NO_STORE)
  })
