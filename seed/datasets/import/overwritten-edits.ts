import {stat} from 'node:fs/promises'
import {isDeepStrictEqual} from 'node:util'
import type {SanityClient} from '@sanity/client'
import {subjectOf, type StoredDocument} from '../../../schemas/audit/finding.ts'
import {fetchRouting, type Routing} from '../../../schemas/model/routing.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import type {Scratch} from '../files/scratch.ts'
import {isBookkeeping} from '../validate/schema.ts'
import type {Plan} from './plan.ts'

const IDS_PER_QUERY = 100

/** What an import changes on its way in is no edit. */
const INCIDENTAL = new Set([
  '_rev',
  '_createdAt',
  '_updatedAt',
  '_key',
  '_weak',
  'asset',
  '_sanityAsset',
])
const wordsOf = (document: StoredDocument): unknown =>
  JSON.parse(JSON.stringify(document), (name, value) => (INCIDENTAL.has(name) ? undefined : value))

/** Names the documents that were changed after the file's copy was, and that it will replace. */
export async function overwrittenEdits(
  client: SanityClient,
  {writes, stored, model}: Plan,
  scratch: Scratch,
  file: string,
) {
  const {mtimeMs} = await stat(file)
  const waiting = writes.filter(
    ({id, type, completes}) => stored.has(id) && !completes && !isBookkeeping(type, model),
  )
  const items: string[] = []
  let routing: Promise<Routing> | undefined
  while (waiting.length > 0) {
    const entries = new Map(waiting.splice(0, IDS_PER_QUERY).map((entry) => [entry.id, entry]))
    const params = {ids: [...entries.keys()]}
    const present = await client.fetch<StoredDocument[]>('*[_id in $ids]', params, {
      perspective: 'raw',
    })
    for (const ours of present) {
      const entry = entries.get(ours._id)
      const theirs = entry && scratch.read(entry)
      const isNewer = instantOf(ours._updatedAt) > (instantOf(theirs?._updatedAt) || mtimeMs)
      if (theirs && isNewer && !isDeepStrictEqual(wordsOf(ours), wordsOf(theirs)))
        items.push(
          `${ours._id}: ${subjectOf(ours, await (routing ??= fetchRouting(client, model)))}, edited ${String(ours._updatedAt)}`,
        )
    }
  }
  const heading = 'Edited since the file was made, and overwritten (History keeps the edit)'
  return items.length > 0 ? [{heading, items}] : []
}
