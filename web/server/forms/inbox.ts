import {createHmac, randomBytes} from 'node:crypto'
import type {SanityClient} from '@sanity/client'
import {pickSlot} from '../../../schemas/booking/pick-slot.ts'
import type {Schedule} from '../../../schemas/booking/schedule.ts'
import {CLAIMS_QUERY, claimsParams} from '../../../schemas/booking/slots.ts'
import type {FormValues} from '../../../schemas/forms/rules.ts'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {Refusal} from './refusal.ts'

export interface InboxOptions {
  client: SanityClient
  now: () => Date
  /** Keys the hashes that ids are made from, so that an id gives nothing away. */
  secret: string
}

/** A form that has passed its rules. */
export interface Accepted {
  values: FormValues
  source: Record<string, string>
  spamReason: string | undefined
  schedule: Schedule
}

export const keyFor = (secret: string, ...parts: unknown[]) =>
  createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 32)

export const newToken = () => randomBytes(20).toString('hex')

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

/** The instant of the preferred date and time. Refuses one that cannot be booked. */
export function requireSlot(
  values: FormValues,
  schedule: Schedule,
  claims: string[],
  now: Date,
): string {
  const wanted = {day: values.preferredDate ?? '', time: values.preferredTime ?? ''}
  const slot = pickSlot(wanted, schedule, claims, now)
  if ('startsAt' in slot) return slot.startsAt
  throw new Refusal(slot.taken ? 409 : 400, slot.message, {[slot.field]: slot.message})
}
