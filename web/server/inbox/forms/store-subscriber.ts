import type {Subscriber} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE, subscriberId} from '../../../../schemas/inbox/ids.ts'
import {enqueue, update} from '../../../../schemas/inbox/mutations.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {commit} from '../../base/commit.ts'
import {keyFor, newToken} from '../../base/keys.ts'
import type {InboxOptions} from '../records/inbox.ts'
import type {Accepted} from './accepted.ts'

const ASK_AGAIN_AFTER_MS = 3_600_000

const SUBSCRIBER_QUERY = `*[_type == "subscriber" && ${IS_PRIVATE} && lower(email) == lower($email)][0]`

/** Asks the address's owner to confirm. The sender is never told whether it was already listed. */
export async function storeSubscriber(
  {values, source, spamReason, language}: Accepted,
  options: InboxOptions,
) {
  const {client, secret} = options
  const now = options.now()
  const email = stringAt(values, 'email') ?? ''
  const known = await client.fetch<Subscriber | null>(SUBSCRIBER_QUERY, {email})
  if (known) {
    const justAsked =
      known.status === 'pending' &&
      now.getTime() - Date.parse(known.requestedAt) < ASK_AGAIN_AFTER_MS
    if (spamReason || justAsked || known.status === 'subscribed') return
  }
  const _id = known?._id ?? subscriberId(keyFor(secret, email.toLowerCase()))
  const asked = {
    status: spamReason ? 'spam' : 'pending',
    requestedAt: now.toISOString(),
    page: source.page,
    language,
  }
  // A conflict means that the same address was sent twice at once, and the other request won.
  await commit(client, [
    known
      ? update(known, asked)
      : {create: {_id, _type: 'subscriber', email, token: newToken(), ...asked}},
    ...(spamReason ? [] : [enqueue('optIn', _id, now, {entry: String(now.getTime())})]),
  ])
}
