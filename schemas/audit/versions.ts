import {GROUP_TYPE, membersOf} from '../languages/translations.ts'
import type {Routing} from '../model/routing.ts'
import {isPublicId} from '../rules/ids.ts'
import type {StoredDocument} from './finding.ts'
import {SINGLETON_OF_TYPE, writtenIn} from './written-in.ts'

export type Versions = ReturnType<typeof versionsIn>

/** Which documents are translations of one another. */
export function versionsIn(stored: StoredDocument[], routing: Routing) {
  const all = new Map(stored.map((document) => [document._id, document]))
  const groups = stored.filter(({_id, _type}) => _type === GROUP_TYPE && isPublicId(_id))
  const groupsOf = Map.groupBy(
    groups.map(membersOf).flatMap((members) => members.map((id) => ({id, members}))),
    ({id}) => id,
  )
  const idsWith = (id: string) =>
    [...new Set([id, ...(groupsOf.get(id) ?? []).flatMap(({members}) => members)])].filter(
      isPublicId,
    )

  /** The published ones, itself too. */
  const versionsOf = (id: string) => idsWith(id).flatMap((each) => all.get(each) ?? [])

  const draftsOf = (id: string) => idsWith(id).flatMap((each) => all.get(`drafts.${each}`) ?? [])

  /** The published document that this one was translated from. */
  function originalOf(document: StoredDocument) {
    const language = writtenIn(document, routing)
    const singleton = SINGLETON_OF_TYPE.get(document._type)
    const {original} = routing.languages
    if (singleton) return language && language !== original ? all.get(singleton) : undefined
    const others = versionsOf(document._id).filter((each) => each !== document)
    if (document.translationOf) return others.find(({_id}) => _id === document.translationOf)
    if (language === original) return undefined
    // An original in another language may since have been translated into this one.
    return others.find((each) => writtenIn(each, routing) === original && !each.translationOf)
  }

  return {stored: all, versionsOf, draftsOf, originalOf}
}
