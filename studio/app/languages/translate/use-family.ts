import type {Languages} from '../../../../schemas/languages/languages.ts'
import {GROUP_TYPE} from '../../../../schemas/languages/translations.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {
  familyOf,
  GROUP_QUERY,
  idsOf,
  knownTo,
  STUBS_QUERY,
  type Group,
  type Stub,
} from './family.ts'

/** Undefined until it is known. */
export function useFamily(id: string, document: unknown, languages: Languages) {
  const known = knownTo(id, document)
  const group = useLiveQuery<Group | null>(GROUP_QUERY, `_type == "${GROUP_TYPE}"`, {known})
  const ids = idsOf(known, group ?? null, languages)
  const stubs = useLiveQuery<Stub[]>(STUBS_QUERY, '_id in $ids', {ids})
  return group === undefined || !stubs ? undefined : familyOf(known, group, stubs, languages)
}
