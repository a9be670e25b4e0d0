import type {SanityClient} from '@sanity/client'
import {deleteIfUnchanged, type Mutation} from '../../../../schemas/inbox/mutations.ts'
import {defaultAltsOf, type DefaultAlt} from '../../../../schemas/media/default-alt.ts'
import {NotSent} from '../../data/write-once.ts'
import {dimensionsOf, fileNameOf, tagsOf, type Asset} from '../assets.ts'
import {describing, retagging} from '../edits.ts'
import {fetchHolders, swapping, type Held, type Swap} from './swap.ts'

const TYPE = 'pagewright.replacement'
export const REPLACEMENTS = `_type == "${TYPE}" && _id in path("replacement.*")`

/** What an undo needs. It names the files without referring to them, so the old one counts as unused. */
export interface Replacement {
  _id: string
  _rev: string
  _createdAt: string
  from: string
  to: string
  fromName: string
  toName: string
  by: string
  /** `Before[]`, as JSON. */
  places: string
  /** What the new file took over, as JSON. */
  legacy: string
}

interface Legacy {
  tags: string[]
  texts: DefaultAlt[]
}

/** A place that held either file. */
type Before = Pick<Held, 'holder' | 'document' | 'path' | 'asset'> & Required<Pick<Swap, 'frame'>>

const SAME_SHAPE_WITHIN = 0.02

/** Crops are fractions, so they hold for another size, but not for another shape. */
export function isReshaped(from: string, to: string) {
  const [a, b] = [dimensionsOf(from), dimensionsOf(to)]
  if (!a || !b) return false
  return Math.abs((a.width * b.height) / (a.height * b.width) - 1) > SAME_SHAPE_WITHIN
}

/** The old file's tags, and those of its texts that the new one has none for. */
function legacyOf(from: Asset, to: Asset): Legacy {
  const described = defaultAltsOf(to).map(({_key}) => _key)
  return {
    tags: tagsOf(from).filter((tag) => !tagsOf(to).includes(tag)),
    texts: defaultAltsOf(from).filter(({_key}) => !described.includes(_key)),
  }
}

/** A text that someone has reworded since is the new file's own. */
function disowning(id: string, asset: unknown, {tags, texts}: Legacy) {
  const isInherited = ({_key, text}: DefaultAlt) =>
    texts.some((each) => each._key === _key && each.text === text)
  return [
    ...retagging(id, tags, []),
    ...defaultAltsOf(asset)
      .filter(isInherited)
      .flatMap(({_key}) => describing(id, _key, '')),
  ]
}

export async function replacing(
  client: SanityClient,
  {from, to, by}: {from: Asset; to: Asset; by: string},
  transactionId: string,
): Promise<Mutation[]> {
  const both = [from._id, to._id]
  const frame = isReshaped(from._id, to._id) ? {} : undefined
  const places: Before[] = []
  function decide({value: {crop, hotspot}, ...place}: Held) {
    places.push({...place, frame: {crop, hotspot}})
    return place.asset === from._id ? {asset: to._id, frame} : undefined
  }
  const swaps = swapping(await fetchHolders(client, both), both, decide, transactionId)
  if (swaps.length === 0) throw new NotSent('Nothing uses this file any more.')
  const legacy = legacyOf(from, to)
  const record = {
    _id: `replacement.${transactionId}`,
    _type: TYPE,
    from: from._id,
    to: to._id,
    fromName: fileNameOf(from),
    toName: fileNameOf(to),
    by,
    places: JSON.stringify(places),
    legacy: JSON.stringify(legacy),
  }
  return [
    ...swaps,
    ...retagging(to._id, [], legacy.tags),
    ...legacy.texts.flatMap(({_key, text}) => describing(to._id, _key, text)),
    {create: record},
  ]
}

/** Only where the replacement put the new file, and it still stands. Other edits since then stay. */
export async function undoing(
  client: SanityClient,
  {_id, _rev, from, to, places, legacy}: Replacement,
  transactionId: string,
): Promise<Mutation[]> {
  const recorded: Before[] = JSON.parse(places)
  const byDocument = Map.groupBy(recorded, ({document}) => document)
  function decide({holder, document, path}: Held) {
    // A draft may have been made or published since, and so stands for its document's other versions.
    const here = byDocument.get(document)?.filter((each) => each.path === path) ?? []
    const before = here.find((each) => each.holder === holder) ?? here[0]
    if (before?.asset !== from) return undefined
    return {asset: from, frame: isReshaped(from, to) ? before.frame : undefined}
  }
  const swaps = swapping(await fetchHolders(client, [to]), [to], decide, transactionId)
  if (swaps.length === 0)
    throw new NotSent(
      'The new file is in none of those places now. If it was replaced in turn, undo that first.',
    )
  return [
    ...swaps,
    ...disowning(to, await client.getDocument(to), JSON.parse(legacy)),
    ...deleteIfUnchanged({_id, _rev}),
  ]
}
