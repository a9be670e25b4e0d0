// What earlier imports of a site brought. It tells what staff have deleted since, and which asset
// each of the old site's files became.
import {hash} from 'node:crypto'
import type {SanityClient} from '@sanity/client'
import {listAt} from '../../../../schemas/rules/records.ts'
import {storedOutlines} from '../../store/look-up.ts'
import {commit} from '../../store/write.ts'

const TYPE = 'pagewright.moved'
const ENTRIES_IN_A_DOCUMENT = 5000

/** By a document's id or an upload's key, the id that it got. */
export type Ledger = Map<string, string>

export async function readLedger(client: SanityClient, site: string): Promise<Ledger> {
  const parts = await storedOutlines(client, [TYPE], ['site', 'entries', '_createdAt'])
  const entries = parts
    .filter((part) => part.site === site)
    .toSorted((a, b) => String(a._createdAt).localeCompare(String(b._createdAt)))
    .flatMap((part) => listAt(part, 'entries').map((entry) => String(entry).split(' ')))
  return new Map(entries.map(([key = '', id = key]) => [key, id]))
}

/** In new documents, so that none outgrows the store's limit. The dot keeps them from visitors. */
export async function addToLedger(client: SanityClient, site: string, news: [string, string][]) {
  const waiting = news.map(([key, id]) => (key === id ? id : `${key} ${id}`))
  while (waiting.length > 0) {
    const entries = waiting.splice(0, ENTRIES_IN_A_DOCUMENT)
    const _id = `${TYPE}.${hash('sha1', site + entries.join())}`
    await commit(client, [{createIfNotExists: {_id, _type: TYPE, site, entries}}])
  }
}
