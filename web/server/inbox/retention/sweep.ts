import {deliveryIdOf, formDelivery} from '../../../../schemas/documents/form-delivery.ts'
import {CONTACT_FORM_ID} from '../../../../schemas/forms/standard-forms.ts'
import {erase, keptWith, type Person} from '../../../../schemas/inbox/erasure.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {update, type Mutation} from '../../../../schemas/inbox/mutations.ts'
import {
  ERASABLE,
  EXPIRED,
  expiryParams,
  RETENTION_QUERY,
} from '../../../../schemas/inbox/retention.ts'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {publishedIdOf} from '../../../../schemas/rules/ids.ts'
import {hasErrorType} from '../../../../schemas/rules/store-errors.ts'
import {commit} from '../../base/commit.ts'
import type {JobOptions} from '../../base/store.ts'

const BATCH = 50
/** The setting is saved as it is typed, and 12 begins as 1. */
const SETTLING_MS = 3_600_000
/** For as long as Recently deleted offers to bring the form back. */
const KEEP_DELIVERY_MS = 30 * 24 * 3_600_000
const RAW = {perspective: 'raw'} as const

const OUTLOOK_QUERY = `{
  "setting": ${RETENTION_QUERY},
  "oldest": select(defined(${RETENTION_QUERY}.months) => *[${ERASABLE}] | order(receivedAt) [0].receivedAt),
  "deliveries": *[_type == "${formDelivery.name}" && ${IS_PRIVATE}] {_id, _rev, formGoneAt},
  "forms": *[_type == "form"] {_id, translationOf}
}`

interface Outlook {
  setting: {months: unknown; changedAt: string} | null
  oldest: string | null
  deliveries: {_id: string; _rev: string; formGoneAt: unknown}[]
  forms: {_id: string; translationOf: unknown}[]
}

const BATCH_QUERY = keptWith(`*[${EXPIRED} && _id > $after] | order(_id) [0...${BATCH}]._id`)

/** False if another process has erased these, or a booking among them has just been changed. */
const eraseBatch = (batch: Person, {client, now}: JobOptions) =>
  commit(client, erase(batch, now())).catch((error: unknown) => {
    if (hasErrorType(error, 'documentNotFoundError')) return false
    throw error
  })

async function eraseExpired({setting, oldest}: Outlook, options: JobOptions, signal?: AbortSignal) {
  const {client, now, log} = options
  const params = expiryParams(setting?.months, now())
  const isSettled = now().getTime() - instantOf(setting?.changedAt) >= SETTLING_MS
  if (!params || !isSettled || !(instantOf(oldest) < Date.parse(params.before))) return
  let erased = 0
  for (let after: string | undefined = ''; after !== undefined && !signal?.aborted;) {
    const batch: Person = await client.fetch(BATCH_QUERY, {...params, after}, RAW)
    if (batch.own.length > 0 && (await eraseBatch(batch, options))) erased += batch.own.length
    after = batch.own[BATCH - 1]
  }
  if (erased > 0) log.info(`Erased the enquiries from before ${params.before}: ${erased}.`)
}

/** The recipients of a form are kept for a while after its last version is deleted. */
function tidyDeliveries({deliveries, forms}: Outlook, now: Date) {
  const ids = forms.flatMap(({_id, translationOf}) => [publishedIdOf(_id), String(translationOf)])
  const used = new Set([CONTACT_FORM_ID, ...ids].map(deliveryIdOf))
  return deliveries.flatMap((delivery): Mutation[] => {
    const goneAt = instantOf(delivery.formGoneAt)
    if (used.has(delivery._id)) return goneAt ? [update(delivery, {}, ['formGoneAt'])] : []
    if (!goneAt) return [update(delivery, {formGoneAt: now.toISOString()})]
    const isDue = now.getTime() - goneAt > KEEP_DELIVERY_MS
    return isDue ? [{delete: {id: delivery._id, purge: true}}] : []
  })
}

/** Erases what is no longer to be kept, with one request if that is nothing. */
export async function sweep(options: JobOptions, signal?: AbortSignal) {
  const {client, now} = options
  const outlook = await client.fetch<Outlook>(OUTLOOK_QUERY, {now: now().toISOString()}, RAW)
  await eraseExpired(outlook, options, signal)
  const tidying = tidyDeliveries(outlook, now())
  if (tidying.length > 0) await commit(client, tidying)
}
