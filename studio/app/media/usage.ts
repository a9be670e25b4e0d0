// A scheduled version is JSON in a string, so the store does not know what it refers to.
import type {SanityClient} from '@sanity/client'
import {useMemo} from 'react'
import {SCHEDULES} from '../../../schemas/publishing/scheduling.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {nameOf, stringAt} from '../../../schemas/rules/records.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {ASSETS} from './assets.ts'

const VERSIONS = `*[${SCHEDULES}].version`
const ANY_CONTENT = '!(_id in path("private.**"))'

const unusedQuery = (among: string) =>
  `{"ids": *[${among} && count(*[references(^._id)]) == 0]._id, "versions": ${VERSIONS}}`

interface Unreferenced {
  ids: string[]
  versions: (string | null)[]
}

function unusedOf({ids, versions}: Unreferenced) {
  const scheduled = versions.join().match(/(image|file)-[\w-]+/g) ?? []
  return new Set(ids).difference(new Set(scheduled))
}

/** Asking is costly on a large site, so it is done only while `isWanted`. */
export function useUnused(isWanted: boolean) {
  const result = useLiveQuery<Unreferenced | null>(
    isWanted ? unusedQuery(ASSETS) : 'null',
    isWanted ? ANY_CONTENT : 'false',
  )
  return useMemo(() => (result ? unusedOf(result) : undefined), [result])
}

export const fetchUnused = async (client: SanityClient, ids: string[]) =>
  unusedOf(await client.fetch(unusedQuery('_id in $ids'), {ids}, {perspective: 'raw'}))

export interface Use {
  id: string
  type: string
  name: string | undefined
  states: string[]
}

interface Users {
  documents: {_id: string; _type: string}[]
  schedules: {document: string; version: string | null; _type: string | null}[]
}

const NAMED = '_type, title, name, from'
const USERS_QUERY = `{
  "documents": *[references($id)] {_id, ${NAMED}},
  "schedules": *[${SCHEDULES}] {
    document, version, ...*[_id in [^.document, "drafts." + ^.document]][0] {${NAMED}}
  }
}`

/** The documents that use a file, each once, with the versions of it that do. */
export function useUses(id: string): Use[] | undefined {
  const users = useLiveQuery<Users>(USERS_QUERY, ANY_CONTENT, {id})
  if (!users) return undefined
  const all = [
    ...users.documents.map((each) => ({
      ...each,
      id: publishedIdOf(each._id),
      state: publishedIdOf(each._id) === each._id ? 'Published' : 'Draft',
    })),
    ...users.schedules
      .filter(({version}) => version?.includes(id))
      .map((each) => ({...each, id: each.document, state: 'Scheduled'})),
  ]
  return [...Map.groupBy(all, (each) => each.id)].map(([documentId, [first, ...rest]]) => ({
    id: documentId,
    type: first?._type ?? '',
    name: nameOf(first) ?? stringAt(first, 'from'),
    states: [first, ...rest].flatMap((each) => each?.state ?? []),
  }))
}
