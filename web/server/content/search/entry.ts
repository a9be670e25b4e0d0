import {deflateRawSync, inflateRawSync} from 'node:zlib'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {livePathOf} from '../resolve/live-path.ts'
import {publishedAtOf} from '../resolve/posts.ts'
import type {Scope} from '../resolve/scope.ts'
import {byPath} from '../source/indexes.ts'
import type {Placing} from '../source/outline.ts'
import {Timeline} from '../source/timeline.ts'
import type {Lookup, Lookups} from './lookups.ts'
import {readableOf, type Readable} from './readable.ts'

/** What the index keeps of one document, and what that was made from. */
export interface Entry {
  id: string
  revision: unknown
  /** The next moment at which a section starts or ends, or a post's date comes. */
  until: number
  lookups: Lookup[]
  usesFacts: boolean
  /** Kept for a page that is hidden from search too, since it may hide another at its address. */
  path: string | undefined
  /** Among those at its address. */
  rank: Placing['rank']
  language: string
  publishedAt: number
  /** Its title and text, for results. */
  packed: Uint8Array | undefined
}

export const isSearchable = (stored: UnknownRecord, scope: Scope) =>
  Boolean(livePathOf(stored, scope)) && valueAt(stored, 'seo', 'noIndex') !== true

/** zlib's defaults take 270 KB for each call, and give a part of a larger buffer. */
const PACKING = {level: 1, windowBits: 13, memLevel: 5, chunkSize: 2048}

const pack = ({title, text}: Readable) =>
  new Uint8Array(deflateRawSync(`${title}\n${text}`, PACKING))

export function unpack({packed}: Entry) {
  const all = packed ? inflateRawSync(packed).toString() : '\n'
  const end = all.indexOf('\n')
  return {title: all.slice(0, end), text: all.slice(end + 1)}
}

/** A document that `isSearchable` must have its long fields. Nothing if it has no address at any time. */
export async function readEntry(stored: UnknownRecord, outer: Scope, shared: Lookups) {
  const placing = byPath(stored, outer.model)
  if (!placing) return undefined
  const timeline = new Timeline(outer.timeline.now)
  const lookups = new Set<Lookup>()
  function answerOf<Answer>(lookup: Lookup<Answer>) {
    lookups.add(lookup)
    return lookup.answer
  }
  let usesFacts = false
  const scope: Scope = {
    ...outer,
    timeline,
    facts: new Proxy(outer.facts, {
      get(facts, name) {
        usesFacts = true
        return facts[String(name)]
      },
    }),
    source: {
      ...outer.source,
      document: async (id, fields) => answerOf(shared.document(id, fields, timeline)),
      versions: async (id) => answerOf(shared.versions(id, timeline)),
    },
  }
  const readable = isSearchable(stored, scope) ? await readableOf(stored, scope) : undefined
  const entry: Entry = {
    id: String(stored._id),
    revision: stored._rev,
    path: livePathOf(stored, scope),
    until: timeline.nextChange,
    lookups: [...lookups],
    usesFacts,
    rank: placing.rank,
    language: scope.locale.language,
    publishedAt: publishedAtOf(stored).getTime(),
    packed: readable && pack(readable),
  }
  return {entry, readable}
}
