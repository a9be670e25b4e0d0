import type {SanityClient} from '@sanity/client'
import {CLAIMS_QUERY, claimsParams} from '../../../../schemas/booking/slots.ts'
import type {Mutation} from '../../../../schemas/inbox/mutations.ts'
import {valueAt} from '../../../../schemas/rules/records.ts'

export interface InboxOptions {
  client: SanityClient
  now: () => Date
  /** Keys the hashes that ids are made from, so that an id gives nothing away. */
  secret: string
}

/** False when another writer got there first. Nothing is then written. */
export async function commit(client: SanityClient, mutations: Mutation[]): Promise<boolean> {
  try {
    await client.mutate(mutations, {returnDocuments: false})
    return true
  } catch (error) {
    if (valueAt(error, 'statusCode') === 409) return false
    throw error
  }
}

export const loadClaims = ({client, now}: Omit<InboxOptions, 'secret'>, exceptBooking?: string) =>
  client.fetch<string[]>(CLAIMS_QUERY, claimsParams(now(), exceptBooking))
