import {WORD_FIELDS} from '../../../../schemas/documents/settings-translation.ts'
import {siteSettings} from '../../../../schemas/documents/site-settings.ts'
import {wordingIdOf} from '../../../../schemas/documents/wording.ts'
import {lookFields} from '../../../../schemas/fields/look.ts'
import {writtenOr} from '../../../../schemas/forms/standard-wording.ts'
import {en} from '../../../../schemas/languages/catalogues/en.ts'
import {
  baseOf,
  languagesOf,
  tagOf,
  type Languages,
} from '../../../../schemas/languages/languages.ts'
import {localeOf} from '../../../../schemas/languages/locale.ts'
import {dayIn, officeZoneOf} from '../../../../schemas/rules/dates.ts'
import {factsOf} from '../../../../schemas/rules/facts.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {themeOf} from '../../../../schemas/theme/theme.ts'
import {resolveSingleton} from '../resolve/documents.ts'
import {tokenOf, type Scope} from '../resolve/scope.ts'
import {translationOf} from '../resolve/versions.ts'

const QUARTER_HOUR = 15 * 60_000

function yearIn(timeZone: string, {timeline}: Scope) {
  const today = dayIn(timeline.now, timeZone)
  // Midnight falls on a quarter hour in every zone.
  const nextQuarter = (Math.floor(timeline.now.getTime() / QUARTER_HOUR) + 1) * QUARTER_HOUR
  const lastDay = Date.parse(`${today.slice(0, 4)}-12-31`)
  timeline.changesAt(Math.max(nextQuarter, lastDay))
  return today.slice(0, 4)
}

/** Chooses the reader's language, once the site's are known. */
export type Wanted = (languages: Languages) => string

export const theDefault: Wanted = ({offered}) => offered[0]

/** That of a lead, a booking or a subscriber, even if the site no longer offers it. */
export const spokenBy =
  (person: unknown): Wanted =>
  ({offered, original}) => {
    const own = tagOf(valueAt(person, 'language')) ?? original
    // Staff may since have corrected `en` to `en-gb`.
    const corrected = offered.find((each) => baseOf(each) === baseOf(own))
    return offered.includes(own) ? own : (corrected ?? own)
  }

export const loadLanguages = async ({source, model}: Scope) =>
  languagesOf(await source.document(SINGLETON_IDS.siteSettings, ['languages']), model.translatable)

/** The settings with a translation's words. Where it has none, the original's stay. */
function worded(stored: UnknownRecord | undefined, translation: unknown, scope: Scope) {
  const all = {...stored}
  for (const name of translation ? WORD_FIELDS : [])
    all[name] = valueAt(translation, name) ?? all[name]
  const heading = valueAt(scope.isTranslated ? translation : stored, 'notFoundHeading')
  return {
    ...all,
    // Taking the announcement down is done once, for every language.
    announcement: stringAt(stored, 'announcement') && all.announcement,
    notFoundHeading: writtenOr(heading, en.notFound.heading, scope.locale.words.notFound.heading),
  }
}

const FACT_FIELDS = ['_id', 'company', 'email', 'phone', 'address', 'hours', 'timeZone']

/** The settings in one language, and a scope in which texts have their placeholders filled from them. */
export async function loadSettings(outer: Scope, wanted = theDefault) {
  const {source, model} = outer
  const stored = await source.document(SINGLETON_IDS.siteSettings)
  const languages = languagesOf(stored, model.translatable)
  const language = wanted(languages)
  const unworded = {
    ...outer,
    locale: localeOf(language),
    isTranslated: language !== languages.original,
  }
  const [wording, translation] = await Promise.all([
    source.document(wordingIdOf(language)),
    translationOf(SINGLETON_IDS.siteSettings, unworded),
  ])
  const bare = {...unworded, locale: localeOf(language, wording)}

  // Settings use placeholders themselves, so the first pass only learns the facts.
  const stated = Object.fromEntries(FACT_FIELDS.map((name) => [name, valueAt(stored, name)]))
  const plain = await resolveSingleton(siteSettings, stated, {...bare, warn: () => {}})
  const timeZone = officeZoneOf(plain.timeZone)
  const facts = factsOf(plain, yearIn(timeZone, bare), language)
  const scope = {...bare, facts, timeZone, country: plain.address?.country}
  const resolved = await resolveSingleton(siteSettings, worded(stored, translation, bare), scope)
  const look = Object.fromEntries(lookFields.map(({name}) => [name, tokenOf(resolved[name])]))
  const settings = {...resolved, timeZone, theme: themeOf(look, model.looks)}

  /** The language of one of the words, if it had no translation. */
  const writtenIn = (name: (typeof WORD_FIELDS)[number]) =>
    scope.isTranslated && !valueAt(translation, name) ? languages.original : undefined
  return {settings, facts, scope, stored, translation, writtenIn}
}
