import type {SanityClient} from '@sanity/client'
import pRetry from 'p-retry'
import {addToBook, holdingsIn} from '../../../schemas/publishing/address-history.ts'
import {statusOf} from '../../../schemas/rules/store-errors.ts'
import type {Scratch} from '../files/scratch.ts'
import type {Plan} from './plan-import.ts'

/** The file's address history is added to the dataset's, so that neither loses an old address. */
export async function mergeAddresses(client: SanityClient, {books}: Plan, scratch: Scratch) {
  for (const entry of books) {
    const theirs = scratch.read(entry)
    async function merge() {
      const ours = await client.getDocument(entry.id)
      const mutations = ours ? addToBook(entry.id, ours, holdingsIn(theirs)) : [{create: theirs}]
      if (mutations.length > 0) await client.mutate(mutations, {returnDocuments: false})
    }
    // A running server writes to the same books.
    await pRetry(merge, {
      retries: 5,
      minTimeout: 100,
      shouldRetry: ({error}) => statusOf(error) === 409,
    })
  }
}
