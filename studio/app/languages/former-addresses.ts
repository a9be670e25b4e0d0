import {
  addressIn,
  languageOf,
  placeOf,
  type Languages,
} from '../../../schemas/languages/languages.ts'
import {listAt} from '../../../schemas/rules/records.ts'

/** A former path is read within its document's language, unless it names a language itself. */
export function formerAddressOf(path: string, document: unknown, languages: Languages) {
  const isWhole = placeOf(path, languages).path !== path
  return isWhole ? path : addressIn(languageOf(document, languages), path, languages)
}

export const formerAddressesOf = (document: unknown, languages: Languages) =>
  listAt(document, 'formerPaths').map((path) => formerAddressOf(String(path), document, languages))
