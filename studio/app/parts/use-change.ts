import {useClient} from 'sanity'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {hasErrorType} from '../../../schemas/rules/store-errors.ts'
import {API} from '../data/use-live-query.ts'
import {NotSent, writeOnce} from '../data/write-once.ts'
import {useAttempt} from './use-attempt.ts'
import {reasonOf} from './use-loaded.ts'

const CONFLICT = 'This has just been changed, or that time was taken. Look again, then retry.'
const CONFLICTS = ['documentRevisionIDDoesNotMatchError', 'documentAlreadyExistsError']

export type Mutations = (now: Date) => Mutation[] | Promise<Mutation[]>

export function useCommit() {
  const client = useClient(API)
  /** A change that would add something twice if it were repeated names its own transaction. */
  return async (mutationsAt: Mutations, ownId?: string) => {
    const mutations = await Promise.resolve(new Date())
      .then(mutationsAt)
      .catch((cause: unknown) => {
        throw new NotSent(reasonOf(cause), {cause})
      })
    if (mutations.length === 0) return
    await writeOnce(
      (transactionId) => client.mutate(mutations, {transactionId, returnDocuments: false}),
      ownId,
    ).catch((cause: unknown) => {
      throw hasErrorType(cause, ...CONFLICTS) ? new NotSent(CONFLICT, {cause}) : cause
    })
  }
}

/** Commits a change as one transaction, and says how it went. Resolves to true if it was stored. */
export function useChange() {
  const commit = useCommit()
  const {attempt, busy} = useAttempt()
  const change = (done: string, mutations: Mutations, transactionId?: string) =>
    attempt(done, () => commit(mutations, transactionId))
  return {change, busy}
}
