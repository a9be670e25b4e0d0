import type {SanityClient} from '@sanity/client'
import {DIARIES_QUERY, diariesOf, diariesParams} from '../../../../schemas/booking/diaries.ts'
import type {Booking} from '../../../../schemas/inbox/documents.ts'
import type {Model} from '../../../../schemas/model/model.ts'

export interface InboxOptions {
  model: Model
  client: SanityClient
  now: () => Date
  /** Keys the hashes that ids are made from, so that an id gives nothing away. */
  secret: string
  /** Brings these hosts' busy times up to date, just before a visitor's booking or move is stored. */
  refreshBusy?: (hosts: string[]) => Promise<void>
}

export async function loadDiaries({client, now}: InboxOptions, moving?: Booking) {
  const stored = await client.fetch<unknown>(DIARIES_QUERY, diariesParams(now()))
  return diariesOf(stored, now(), moving)
}
