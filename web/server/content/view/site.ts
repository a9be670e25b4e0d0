import {navigation} from '../../../../schemas/documents/navigation.ts'
import {addressIn, isMultilingual} from '../../../../schemas/languages/languages.ts'
import {directionOf, languageName} from '../../../../schemas/languages/names.ts'
import {FEED_PATH} from '../../../../schemas/rules/addresses.ts'
import {addressLinesOf} from '../../../../schemas/rules/facts.ts'
import {formatDays, WEEKDAYS} from '../../../../schemas/rules/hours.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {telHref} from '../../../../schemas/rules/phones.ts'
import type {Site} from '../../../ui/view.ts'
import {resolveSingleton} from '../resolve/documents.ts'
import {editMarkOf} from '../resolve/edit-marks.ts'
import type {Scope} from '../resolve/scope.ts'
import {translationOf} from '../resolve/versions.ts'
import {loadLanguageLinks, switcherOf} from './alternates.ts'
import {announcementOf} from './announcement.ts'
import {loadRouting, withNames} from './routing.ts'
import {isSearchDisplaced, searchPathOf} from './search.ts'
import {loadSettings, type Wanted} from './settings.ts'

const SHOWN_FACTS = ['email', 'phone', 'address', 'hours', 'social', 'footerNote']

const editMarksOf = (scope: Scope) =>
  Object.fromEntries(
    SHOWN_FACTS.map((name) => {
      const at = `${SINGLETON_IDS.siteSettings}.${name}`
      return [name, editMarkOf({...scope, at, documentType: 'siteSettings'})]
    }),
  )

async function resolveNavigation(stored: unknown, scope: Scope) {
  const translation = await translationOf(SINGLETON_IDS.navigation, scope)
  const isForeign = scope.isTranslated && !translation
  const menus = await resolveSingleton(navigation, translation ?? stored, {...scope, isForeign})
  return {...menus, showSearch: menus.showSearch && !(await isSearchDisplaced(scope))}
}

function readingOf({locale: {language, words}, routing: {languages}}: Scope): Site['reading'] {
  if (!isMultilingual(languages)) return {language, words}
  const names = languages.offered.map((each) => [each, languageName(each, language)])
  return {language, words, offered: Object.fromEntries(names)}
}

/** What every page of one language shares. */
export async function loadSite(
  bare: Scope,
  {analyticsId}: {analyticsId?: string},
  wanted?: Wanted,
) {
  const [menus, routing] = await Promise.all([
    bare.source.document(SINGLETON_IDS.navigation),
    loadRouting(bare),
  ])
  const loaded = await loadSettings({...bare, routing}, wanted)
  const {settings, facts, stored, writtenIn} = loaded
  const scope = {...loaded.scope, routing: withNames(routing, loaded.translation)}
  const {language} = scope.locale
  const {company, logo, theme, email, phone, social, footerNote, languageLabel} = settings
  const {lat, lng} = settings.mapPosition ?? {}
  const homes = await loadLanguageLinks(scope)
  const announcement = announcementOf(stored, settings, scope)
  const closed = WEEKDAYS.filter((day) => settings.hours?.days.includes(day) === false)
  const site: Site = {
    reading: readingOf(scope),
    direction: directionOf(language),
    languages: switcherOf(homes, []),
    home: homes.find((each) => each.language === language)?.href ?? '/',
    searchPath: searchPathOf(scope),
    feedPath: addressIn(language, FEED_PATH, routing.languages),
    company,
    logo,
    favicon: settings.favicon ?? logo,
    announcement: announcement && {...announcement, writtenIn: writtenIn('announcement')},
    analyticsId,
    preview: bare.preview,
    cookiePolicy: settings.cookiePolicy,
    mapPosition: lat === undefined || lng === undefined ? undefined : {lat, lng},
    closedDays: formatDays(closed, language),
    theme,
    email,
    phone,
    phoneHref: phone && telHref(phone, scope.country),
    edit: bare.preview === 'editable' ? editMarksOf(scope) : undefined,
    social,
    footerNote,
    footerNoteIn: writtenIn('footerNote'),
    languageLabel: homes.length > 0 ? undefined : languageLabel,
    addressLines: addressLinesOf(settings),
    hours: facts.hours,
    year: facts.year,
    navigation: await resolveNavigation(menus, scope),
  }
  return {site, settings, scope, homes}
}
