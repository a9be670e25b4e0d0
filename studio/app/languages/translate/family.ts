// A document and its translations, from what is stored of them.
import type {SanityClient} from 'sanity'
import {languageOf, type Languages} from '../../../../schemas/languages/languages.ts'
import {GROUP_TYPE, membersOf, translationIdOf} from '../../../../schemas/languages/translations.ts'
import {publishedIdOf} from '../../../../schemas/rules/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {languageInId, singletonOf} from '../singletons.ts'

export interface Stub {
  _id: string
  _type: string
  _updatedAt: string
  language?: unknown
  translationOf?: unknown
}

export interface Group {
  _id: string
  translations?: unknown
}

export interface Version {
  id: string
  type: string
  language: string
  draft?: Stub
  published?: Stub
}

export interface Family {
  /** Its document may have been deleted. */
  originalId: string
  versions: Version[]
}

/** An imported group may have any id. */
export const GROUP_QUERY = `*[_type == "${GROUP_TYPE}" && _id in path("*") && references($known)]
  | order(_id) [0] {_id, translations}`

export const STUBS_QUERY = '*[_id in $ids] {_id, _type, _updatedAt, language, translationOf}'

/** The ids that a document knows by itself: its original's, if it has one, and its own. */
export const knownTo = (id: string, document: unknown) => [
  ...new Set([singletonOf(id)?.id ?? stringAt(document, 'translationOf') ?? id, id]),
]

/** Every id that a version may have, as a draft too. */
export function idsOf(known: string[], group: Group | null, {offered}: Languages) {
  const made = offered.map((language) => translationIdOf(known[0] ?? '', language))
  const ids = new Set([...membersOf(group), ...known, ...made])
  return [...ids].flatMap((id) => [id, `drafts.${id}`])
}

export function familyOf(
  known: string[],
  group: Group | null,
  stubs: Stub[],
  languages: Languages,
): Family {
  const versions = [...new Set(stubs.map(({_id}) => publishedIdOf(_id)))].map((id) => {
    const [published, draft] = [id, `drafts.${id}`].map((each) =>
      stubs.find(({_id}) => _id === each),
    )
    const latest = draft ?? published
    const language = languageInId(id) ?? languageOf(latest, languages)
    return {id, type: latest?._type ?? '', language, draft, published}
  })
  const [own = ''] = known
  if (!group) return {originalId: own, versions}
  // Imported translations do not name their original, and every member must come to the same one.
  const originalId =
    stubs.map((each) => stringAt(each, 'translationOf')).find(Boolean) ??
    versions.find(({language}) => language === languages.original)?.id ??
    membersOf(group)[0] ??
    own
  return {originalId, versions}
}

export async function fetchFamily(client: SanityClient, known: string[], languages: Languages) {
  const raw = {perspective: 'raw'} as const
  const group = await client.fetch<Group | null>(GROUP_QUERY, {known}, raw)
  const stubs = await client.fetch<Stub[]>(STUBS_QUERY, {ids: idsOf(known, group, languages)}, raw)
  return {...familyOf(known, group, stubs, languages), group}
}

/** When the original was published, if that was after the translation's last change. */
export function overtakenAt(id: string, {originalId, versions}: Family) {
  const [original, own] = [originalId, id].map((each) => versions.find((one) => one.id === each))
  const [theirs, ours] = [original?.published, own?.draft ?? own?.published]
  const isNewer = theirs && ours && Date.parse(theirs._updatedAt) > Date.parse(ours._updatedAt)
  return isNewer && id !== originalId ? theirs._updatedAt : undefined
}
