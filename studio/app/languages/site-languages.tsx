import {createContext, use, useEffect, useMemo, type ReactNode} from 'react'
import {BehaviorSubject, filter} from 'rxjs'
import {isMultilingual, languagesOf, type Languages} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {useLiveQuery} from '../data/use-live-query.ts'

/** Takes the published languages to what is configured outside React: lists, templates, locations. */
export function createLanguageFeed() {
  const latest = new BehaviorSubject<Languages | undefined>(undefined)
  return {
    tell: (languages: Languages) => latest.next(languages),
    known: latest.pipe(filter(Boolean)),
  }
}

export type LanguageFeed = ReturnType<typeof createLanguageFeed>

const LanguagesContext = createContext<Languages | undefined>(undefined)

/** As they are published. Undefined until that is known. */
export const useLanguages = () => use(LanguagesContext)

/** A site whose one language is not the one that it began in still has translations to edit. */
export const hasTranslations = (languages: Languages) =>
  isMultilingual(languages) || languages.original !== languages.offered[0]

interface ProviderProps {
  model: Model
  feed: LanguageFeed
  children: ReactNode
}

export function SiteLanguages({model: {translatable}, feed, children}: ProviderProps) {
  const settings = useLiveQuery<unknown>(
    '{"languages": *[_id == $id][0].languages}',
    '_id == $id',
    {
      id: SINGLETON_IDS.siteSettings,
    },
  )
  // Publishing any other setting must not redraw the Studio.
  const encoded = settings === undefined ? undefined : JSON.stringify(settings)
  const languages = useMemo(
    () => (encoded ? languagesOf(JSON.parse(encoded), translatable) : undefined),
    [encoded, translatable],
  )
  useEffect(() => languages && feed.tell(languages), [feed, languages])
  return <LanguagesContext value={languages}>{children}</LanguagesContext>
}
