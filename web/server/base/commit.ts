import {setTimeout as sleep} from 'node:timers/promises'
import type {Mutation, SanityClient} from '@sanity/client'
import {statusOf} from '../../../schemas/rules/store-errors.ts'

/** False when another writer got there first. Nothing is then written. */
export async function commit(client: SanityClient, mutations: Mutation[]): Promise<boolean> {
  try {
    await client.mutate(mutations, {returnDocuments: false})
    return true
  } catch (error) {
    if (statusOf(error) === 409) return false
    throw error
  }
}

/** Hosted Sanity's queries can lag its writes by seconds, and hide what a commit conflicted with. */
const PAUSES_MS = [0, 250, 500, 1000, 2000, 3000]

/** Reads and commits again, with growing pauses, until the outcome is not a conflict. */
export async function untilSettled<Outcome>(attempt: () => Promise<Outcome | 'conflict'>) {
  let outcome = await attempt()
  for (const pause of PAUSES_MS) {
    if (outcome !== 'conflict') break
    await sleep(pause)
    outcome = await attempt()
  }
  if (outcome === 'conflict') throw new Error('It kept conflicting with other writes.')
  return outcome
}
