import type {Subscriber} from '../../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../../schemas/inbox/ids.ts'
import {enqueue} from '../../../../../schemas/inbox/mutations.ts'
import type {PrivatePage} from './private-page.ts'

/** Where an address's owner confirms or ends a subscription. */
export const subscriptionPage: PrivatePage<Subscriber> = {
  title: ({subscription}) => subscription.title,
  query: `*[_type == "subscriber" && ${IS_PRIVATE} && token == $secret][0]`,

  route: async ({status}) => ({type: 'subscription', status}),

  async changeFor({_id: id, status, requestedAt}, {intent}, {now}) {
    // Any other POST unsubscribes, which is what a mail program's one-click button sends.
    if (intent !== 'subscribe') return [{patch: {id, set: {status: 'unsubscribed'}}}]
    if (status === 'subscribed') return []
    return [
      {patch: {id, set: {status: 'subscribed', confirmedAt: now().toISOString()}}},
      enqueue('welcome', id, now(), {entry: String(Date.parse(requestedAt))}),
    ]
  },
}
