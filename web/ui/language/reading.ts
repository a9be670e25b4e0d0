import {createContext, use} from 'react'
import {common} from '../../../schemas/languages/catalogues/common.ts'
import type {Words} from '../../../schemas/languages/catalogues/en.ts'
import {say, type Message, type Values} from '../../../schemas/languages/say.ts'

export type WordGroup = keyof Words

/** The reader's language, as a page or one of its islands knows it. */
export interface Reading {
  language: string
  /** An island has only the groups that it names. */
  words: Partial<Words>
  /** On a site of several languages, what the reader calls each. The default comes first. */
  offered?: Record<string, string>
}

export const ReadingContext = createContext<Reading>({language: 'en', words: {common}})

/** The BCP 47 code of the page's language, for `Intl`. It works in an island too. */
export const useLanguage = () => use(ReadingContext).language

export function useWords<Group extends WordGroup>(group: Group): Words[Group] {
  const words: Words[Group] | undefined = use(ReadingContext).words[group]
  if (!words) throw new Error(`Add "${group}" to the island's words.`)
  return words
}

export function useSay() {
  const language = useLanguage()
  return (message: Message, values: Values) => say(language, message, values)
}

/** The attributes of a part that has no translation into the reader's language. */
export const foreign = (lang: string | undefined) => (lang ? {lang, dir: 'auto'} : undefined)
