import {randomUUID} from 'node:crypto'
import type {Action, Mutation, SanityClient} from '@sanity/client'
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

export const act = (client: SanityClient, actions: Action[]) =>
  once((transactionId) => client.action(actions, {transactionId}))

export const upload = (client: SanityClient, kind: AssetKind, bytes: Buffer, filename: string) =>
  withRetries(() => client.assets.upload(kind, bytes, {filename}))
