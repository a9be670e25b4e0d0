import type {SanityClient} from '@sanity/client'
import {CLAIMS_QUERY, claimsParams} from '../../../../schemas/booking/slots.ts'
import type {Model} from '../../../../schemas/model/model.ts'

export interface InboxOptions {
  model: Model
  client: SanityClient
  now: () => Date
  /** Keys the hashes that ids are made from, so that an id gives nothing away. */
  secret: string
}

export const loadClaims = ({client, now}: Omit<InboxOptions, 'secret'>, exceptBooking?: string) =>
  client.fetch<string[]>(CLAIMS_QUERY, claimsParams(now(), exceptBooking))
