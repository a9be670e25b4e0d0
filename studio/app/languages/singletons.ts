import {wordingIdOf} from '../../../schemas/documents/wording.ts'
import {offeredOr, tagOf, type Languages} from '../../../schemas/languages/languages.ts'
import {TRANSLATED_SINGLETONS} from '../../../schemas/languages/singletons.ts'
import {translationIdOf} from '../../../schemas/languages/translations.ts'

export const singletonOf = (id: string) =>
  TRANSLATED_SINGLETONS.find(
    (each) => id === each.id || id.startsWith(translationIdOf(each.id, '')),
  )

/** The language of a singleton's translation, or of a document of labels. */
export function languageInId(id: string) {
  const singleton = singletonOf(id)
  const start = singleton ? translationIdOf(singleton.id, '') : wordingIdOf('')
  return id.startsWith(start) ? tagOf(id.slice(start.length)) : undefined
}

/** The language whose pages show one of the settings. What serves them all is seen in the default. */
export const languageShowing = (id: string, languages: Languages) =>
  languageInId(id) ?? offeredOr(singletonOf(id) && languages.original, languages)

/** The template of a document that there is one of in each language. It takes `language`. */
export const templateIn = (type: string) => `${type}-in-language`
