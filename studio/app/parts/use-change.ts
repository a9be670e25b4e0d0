import {useClient} from 'sanity'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import {useAttempt} from './use-attempt.ts'

const CONFLICT = 'Someone else has just changed this, or taken that time. Look again, then retry.'

export type Mutations = (now: Date) => Mutation[] | Promise<Mutation[]>

export function useCommit() {
  const client = useClient(API)
  return async (mutations: Mutations) => {
    try {
      await client.mutate(await mutations(new Date()), {returnDocuments: false})
    } catch (error) {
      throw valueAt(error, 'statusCode') === 409 ? new Error(CONFLICT, {cause: error}) : error
    }
  }
}

/** Commits a change as one transaction, and says how it went. Resolves to true if it was stored. */
export function useChange() {
  const commit = useCommit()
  const {attempt, busy} = useAttempt()
  const change = (done: string, mutations: Mutations) => attempt(done, () => commit(mutations))
  return {change, busy}
}
