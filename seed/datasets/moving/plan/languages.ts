import {
  baseOf,
  isMultilingual,
  languageProblem,
  namedLanguageOf,
  tagOf,
  type Languages,
} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import type {Routing} from '../../../../schemas/model/routing.ts'
import type {OldSite} from '../old-site.ts'
import type {Report} from '../report.ts'
import {isWritten, type Arrival} from './arrivals.ts'
import type {Survey} from './survey.ts'

const usable = (code: string | undefined) =>
  code && !languageProblem(code) ? tagOf(code) : undefined

/** Gives this site's name for a language of the old one: `fr-FR` is `fr`, and `en` may be `en-gb`. */
function namerOf(site: OldSite, {offered, original}: Languages) {
  const named = [...new Set(site.items.flatMap(({language}) => usable(language) ?? []))]
  const like = (tag: string, tags: string[]) => tags.filter((each) => baseOf(each) === baseOf(tag))
  const main = usable(site.language)
  const usual = main && (named.includes(main) ? main : (like(main, named)[0] ?? main))
  return (code: string | undefined) => {
    const tag = usable(code) ?? usual
    if (!tag) return original
    if (offered.includes(tag) || like(tag, named).length > 1) return tag
    return like(tag, offered)[0] ?? usable(new Intl.Locale(tag).minimize().baseName) ?? tag
  }
}

/**
 * Gives each arrival its language, and returns the routing with those that the site must add. An old
 * site in one language makes no site multilingual: its posts would be missing from the blog there.
 */
export function chooseLanguages(
  site: OldSite,
  arrivals: Arrival[],
  survey: Survey,
  report: Report,
) {
  const {languages} = survey.routing
  const {offered, original, isListed} = languages
  const nameOf = namerOf(site, languages)
  const spoken = new Set(arrivals.map(({item}) => nameOf(item.language)))
  const staysSingle = spoken.size < 2 && !isMultilingual(languages)
  const languageFor = (code?: string) => (staysSingle && isListed ? offered[0] : nameOf(code))
  for (const arrival of arrivals) {
    const language = languageFor(arrival.item.language)
    arrival.language = language === original ? undefined : language
  }

  const written = arrivals.filter(isWritten)
  const [only = original] = spoken
  if (written.length > 0 && staysSingle && isListed && only !== offered[0]) {
    const [theirs, ours] = [only, offered[0]].map((each) => languageName(each))
    report.say('changed', `The old site says that it is in ${theirs}. It is taken for ${ours}.`)
  }
  if (written.length > 0 && staysSingle && !isListed && only !== original) {
    const name = languageName(only)
    report.say(
      'next',
      `If the whole site is to be in ${name}, choose "Correct the language" under Site settings, Language. Adding ${name} there would move these under /${only}.`,
    )
  }
  const wanted = staysSingle ? [] : written.map(({language = original}) => language)
  // Once a site lists its languages, a document in any other is hidden.
  const shown =
    isListed || wanted.every((each) => offered.includes(each))
      ? []
      : survey.addressed.flatMap((each) => usable(namedLanguageOf(each, languages.types)) ?? [])
  const added = [...new Set([...wanted, ...shown])].filter((each) => !offered.includes(each))
  for (const each of added) report.say('site', `${languageName(each)} is offered, under /${each}`)
  const routing: Routing = {
    ...survey.routing,
    languages: {
      ...languages,
      offered: [...offered, ...added],
      isListed: isListed || added.length > 0,
    },
  }
  return {routing, added, languageFor}
}
