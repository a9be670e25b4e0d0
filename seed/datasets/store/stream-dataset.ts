import type {SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {decodeText} from '../files/decode-text.ts'
import {isDocument} from '../files/documents.ts'
import {readValues} from '../files/read-values.ts'
import {messageOf, requireOk, withRetries} from './retry.ts'
import {withToken, fetchThrough} from './target.ts'

/** Every stored document, drafts included, one at a time. */
export async function* streamDataset(client: SanityClient): AsyncGenerator<StoredDocument> {
  const url = client.getUrl(client.getDataUrl('export'))
  try {
    const {body} = await withRetries(async () =>
      requireOk(await fetchThrough(client, url, withToken(client))),
    )
    for await (const {value} of readValues(decodeText(body ?? []))) {
      // Hosted Sanity reports a failure half-way as one more line.
      if (!isDocument(value)) throw new Error(JSON.stringify(value).slice(0, 300))
      yield value
    }
  } catch (error) {
    throw new Error(`The dataset could not be read: ${messageOf(error)}`, {cause: error})
  }
}
