import {randomUUID} from 'node:crypto'
import type {Action, Mutation, SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {statusOf} from '../../../schemas/rules/store-errors.ts'
import type {AssetKind} from '../files/asset-names.ts'
import {withRetries} from './retry.ts'

const wasCommitted = (error: unknown) =>
  statusOf(error) === 409 &&
  JSON.stringify(valueAt(error, 'response', 'body') ?? '').includes('transactionAlreadyExists')

/** Every attempt has the same id, so one whose reply was lost is not applied twice. */
async function once(send: (transactionId: string) => Promise<unknown>, prefix = '') {
  const transactionId = prefix + randomUUID()
  await withRetries(() => send(transactionId)).catch((error: unknown) => {
    if (!wasCommitted(error)) throw error
  })
  return transactionId
}

/** `prefix` starts the transaction's id, and so the revisions that it makes. */
export const commit = (client: SanityClient, mutations: Mutation[], prefix?: string) =>
  once((transactionId) => client.mutate(mutations, {transactionId, returnDocuments: false}), prefix)

/** The patch changes nothing, but fails the transaction rather than undo an edit made just now. */
export const replaceIfUnchanged = (document: StoredDocument, ifRevisionID: string): Mutation[] => [
  {patch: {id: document._id, ifRevisionID, unset: ['_revisionGuard']}},
  {createOrReplace: document},
]

export const act = (client: SanityClient, actions: Action[]) =>
  once((transactionId) => client.action(actions, {transactionId}))

export const upload = (client: SanityClient, kind: AssetKind, bytes: Buffer, filename: string) =>
  withRetries(() => client.assets.upload(kind, bytes, {filename}))
