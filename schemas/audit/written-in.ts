import {wording, wordingIdOf} from '../documents/wording.ts'
import {languageOf, tagOf} from '../languages/languages.ts'
import {TRANSLATED_SINGLETONS} from '../languages/singletons.ts'
import {translationIdOf} from '../languages/translations.ts'
import type {Routing} from '../model/routing.ts'
import {publishedIdOf} from '../rules/ids.ts'

interface Named {
  _id: string
  _type: string
}

/** By the type of its translations, each singleton that has any. */
export const SINGLETON_OF_TYPE = new Map(
  TRANSLATED_SINGLETONS.map(({translatedType, id}) => [translatedType, id]),
)

/** The language that a document is in. Undefined for one that serves them all, as a redirect does. */
export function writtenIn(document: Named, {languages}: Routing): string | undefined {
  const {_id, _type} = document
  if (languages.types.has(_type)) return languageOf(document, languages)
  const original = SINGLETON_OF_TYPE.get(_type)
  const start = _type === wording.name ? wordingIdOf('') : original && translationIdOf(original, '')
  const id = publishedIdOf(_id)
  return start && id.startsWith(start) ? tagOf(id.slice(start.length)) : undefined
}

export function isOffered(document: Named, routing: Routing) {
  const language = writtenIn(document, routing)
  return !language || routing.languages.offered.includes(language)
}
