// Whatever a page refers to is read through here, and so follows a translation that is published later.
import {languageOf} from '../../../../schemas/languages/languages.ts'
import {translationIdOf} from '../../../../schemas/languages/translations.ts'
import {homePathOf} from '../../../../schemas/model/routing.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Fields, List} from '../source/questions.ts'
import {ADDRESS_FIELDS, livePathOf} from './live-path.ts'
import type {Scope} from './scope.ts'

/** A list, kept to the reader's language. */
export const inLanguage = (list: List, {locale, routing}: Scope): List => ({
  ...list,
  spoken: {language: locale.language, languages: routing.languages},
})

/** A document's language, if that is not the reader's. */
export function writtenIn(document: unknown, {locale, routing: {languages}}: Scope) {
  const language = languageOf(document, languages)
  return languages.isListed && language !== locale.language ? language : undefined
}

export const isOffered = (document: unknown, {routing: {languages}}: Scope) =>
  languages.offered.includes(languageOf(document, languages))

const isShown = (document: unknown, scope: Scope) =>
  isOffered(document, scope) &&
  (!homePathOf(document, scope.model) || Boolean(livePathOf(document, scope)))

/** The version of a document to show: the reader's, or else itself, or else the default language's. */
export async function versionOf(
  id: string,
  scope: Scope,
  named?: Fields,
): Promise<UnknownRecord | undefined> {
  const {source, locale, routing} = scope
  const {languages} = routing
  if (!languages.isListed) return source.document(id, named)
  const fields = named && [...named, ...ADDRESS_FIELDS]
  const own = await source.document(id, fields)
  if (own && !writtenIn(own, scope) && isShown(own, scope)) return own

  const versions = await source.versions(id)
  const idsIn = (language: string) =>
    versions.filter((each) => languageOf(each, languages) === language).map(({_id}) => String(_id))
  for (const each of new Set([...idsIn(locale.language), id, ...idsIn(languages.offered[0])])) {
    const version = await source.document(each, fields)
    if (version && isShown(version, scope)) return version
  }
  return own && isOffered(own, scope) ? own : undefined
}

/** These ids and those of their translations, any of which another document may name. */
export async function withVersions(ids: string[], {source, routing}: Scope) {
  if (!routing.languages.isListed) return ids
  const versions = await Promise.all(ids.map(source.versions))
  return [...new Set([...ids, ...versions.flat().map(({_id}) => String(_id))])]
}

/** A singleton's translation into the reader's language, if it needs one and has one. */
export const translationOf = async (id: string, {source, locale, isTranslated}: Scope) =>
  isTranslated ? source.document(translationIdOf(id, locale.language)) : undefined
