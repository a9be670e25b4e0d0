// Changes the file of some places in every version of every document, as one transaction.
import type {SanityClient, SanityDocument} from '@sanity/client'
import type {Mutation} from '../../../../schemas/inbox/mutations.ts'
import {SCHEDULES, type ScheduledVersion} from '../../../../schemas/publishing/scheduling.ts'
import {publishedIdOf} from '../../../../schemas/rules/ids.ts'
import {placesOf, type Place} from './places.ts'

export interface Holders {
  documents: SanityDocument[]
  schedules: ScheduledVersion[]
}

export const fetchHolders = (client: SanityClient, assets: string[]) =>
  client.fetch<Holders>(
    `{"documents": *[references($assets)], "schedules": *[${SCHEDULES}]}`,
    {assets},
    {perspective: 'raw'},
  )

/** A place, with the stored document that holds it and the id under which that is published. */
export type Held = Place & {holder: string; document: string}

/** What a place is to hold. A `frame` takes the place of its crop and its hotspot. */
export interface Swap {
  asset: string
  frame?: {crop?: unknown; hotspot?: unknown}
}

type Decide = (place: Held) => Swap | undefined

const FRAME = ['crop', 'hotspot'] as const

function swapsIn(
  value: unknown,
  holder: string,
  document: string,
  assets: string[],
  decide: Decide,
) {
  return placesOf(assets, value).flatMap((place) => {
    const swap = decide({...place, holder, document})
    return swap ? {...place, ...swap} : []
  })
}

function patchOf({_id: id, _rev: ifRevisionID}: SanityDocument, swaps: (Place & Swap)[]): Mutation {
  const values = swaps.flatMap(({path, asset, frame}): [string, unknown][] => [
    [`${path}.asset._ref`, asset],
    ...(frame ? FRAME.map((name): [string, unknown] => [`${path}.${name}`, frame[name]]) : []),
  ])
  const set = Object.fromEntries(values.filter(([, value]) => value))
  const unset = values.filter(([, value]) => !value).map(([path]) => path)
  return {patch: {id, ifRevisionID, set, unset}}
}

/** `revision` is the id that the transaction will have, which becomes that of all that it changes. */
export function swapping(
  {documents, schedules}: Holders,
  assets: string[],
  decide: Decide,
  revision: string,
) {
  const mutations: Mutation[] = []
  const patched = new Map<string, string>()
  for (const document of documents) {
    const swaps = swapsIn(document, document._id, publishedIdOf(document._id), assets, decide)
    if (swaps.length === 0) continue
    mutations.push(patchOf(document, swaps))
    patched.set(document._id, document._rev)
  }

  for (const schedule of schedules) {
    const {_id: id, _rev: ifRevisionID, document, draftRevision, liveRevision} = schedule
    const isHeld = assets.some((asset) => schedule.version?.includes(asset))
    const version: unknown = isHeld && JSON.parse(schedule.version)
    const swaps = swapsIn(version, id, document, assets, decide)
    for (const {value, asset, frame} of swaps) {
      const framed = frame && {crop: frame.crop, hotspot: frame.hotspot}
      Object.assign(value, {asset: {_type: 'reference', _ref: asset}}, framed)
    }
    // A schedule would take these patches for somebody's later word, and stop.
    const set = {
      ...(swaps.length > 0 && {version: JSON.stringify(version)}),
      ...(patched.get(`drafts.${document}`) === draftRevision && {draftRevision: revision}),
      ...(liveRevision && patched.get(document) === liveRevision && {liveRevision: revision}),
    }
    if (Object.keys(set).length > 0) mutations.push({patch: {id, ifRevisionID, set}})
  }
  return mutations
}
