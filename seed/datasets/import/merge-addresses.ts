import type {SanityClient} from '@sanity/client'
import pRetry from 'p-retry'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {addToBook, holdingsIn} from '../../../schemas/publishing/address-history.ts'
import {statusOf} from '../../../schemas/rules/store-errors.ts'

/** The file's address history is added to the dataset's, so that neither loses an old address. */
export async function mergeAddresses(client: SanityClient, books: Iterable<StoredDocument>) {
  for (const theirs of books) {
    async function merge() {
      const ours = await client.getDocument(theirs._id)
      const mutations = ours ? addToBook(theirs._id, ours, holdingsIn(theirs)) : [{create: theirs}]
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
