import {listAt, stringAt} from '../rules/records.ts'
import {ar} from './catalogues/ar.ts'
import {de} from './catalogues/de.ts'
import {en, type Words} from './catalogues/en.ts'
import {es} from './catalogues/es.ts'
import {fr} from './catalogues/fr.ts'
import {baseOf, ENGLISH} from './languages.ts'
import {say, type Message, type Values} from './say.ts'

export const CATALOGUES = new Map<string, Words>(Object.entries({en, fr, de, es, ar}))

/** A language, and all that the site says in it. */
export interface Locale {
  language: string
  words: Words
  say: (message: Message, values?: Values) => string
}

/** The one that comes with Pagewright, if any does. `fr-ca` has that of `fr`. */
export const catalogueOf = (language: string) => CATALOGUES.get(baseOf(language))

/** By name, what a stored `wording` document says. */
export const rewordingIn = (stored: unknown) =>
  new Map(
    listAt(stored, 'messages').flatMap((each) => {
      const [name, text] = [stringAt(each, 'name'), stringAt(each, 'text')]
      return name && text ? [[name, text] as const] : []
    }),
  )

export const pluralFormsOf = (language: string) =>
  new Intl.PluralRules(language).resolvedOptions().pluralCategories

function reworded(shipped: Words, own: Map<string, string>, language: string): Words {
  const words = structuredClone(shipped)
  const groups: Record<string, Record<string, Message>> = words
  for (const [group, messages] of Object.entries(groups))
    for (const [key, message] of Object.entries(messages)) {
      const name = `${group}.${key}`
      if (typeof message === 'string') messages[key] = own.get(name) ?? message
      else
        for (const form of pluralFormsOf(language)) {
          const text = own.get(`${name}.${form}`)
          if (text) message[form] = text
        }
    }
  return words
}

/** Staff's words come first, then the language's catalogue, then English. */
export function localeOf(language: string, wording?: unknown): Locale {
  const shipped = catalogueOf(language) ?? en
  const own = rewordingIn(wording)
  const words = own.size > 0 ? reworded(shipped, own, language) : shipped
  return {language, words, say: (message, values) => say(language, message, values)}
}

/** For the Studio, and for other systems. */
export const IN_ENGLISH = localeOf(ENGLISH)
