import {navigation} from '../../../../schemas/documents/navigation.ts'
import {siteSettings} from '../../../../schemas/documents/site-settings.ts'
import {lookFields} from '../../../../schemas/fields/look.ts'
import {listPageIdsIn, routingOf} from '../../../../schemas/model/routing.ts'
import {dayIn, officeZoneOf} from '../../../../schemas/rules/dates.ts'
import {addressLinesOf, factsOf} from '../../../../schemas/rules/facts.ts'
import {formatDays, WEEKDAYS} from '../../../../schemas/rules/hours.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {telHref} from '../../../../schemas/rules/phones.ts'
import {valueAt} from '../../../../schemas/rules/records.ts'
import {themeOf} from '../../../../schemas/theme/theme.ts'
import type {Site} from '../../../ui/view.ts'
import {resolveSingleton} from '../resolve/documents.ts'
import {editMarkOf} from '../resolve/edit-marks.ts'
import {ADDRESS_FIELDS} from '../resolve/links.ts'
import {tokenOf, type Scope} from '../resolve/scope.ts'
import {announcementOf} from './announcement.ts'
import {isSearchDisplaced} from './search.ts'

const QUARTER_HOUR = 15 * 60_000

function yearIn(timeZone: string, {timeline}: Scope) {
  const today = dayIn(timeline.now, timeZone)
  // Midnight falls on a quarter hour in every zone.
  const nextQuarter = (Math.floor(timeline.now.getTime() / QUARTER_HOUR) + 1) * QUARTER_HOUR
  const lastDay = Date.parse(`${today.slice(0, 4)}-12-31`)
  timeline.changesAt(Math.max(nextQuarter, lastDay))
  return today.slice(0, 4)
}

const FACT_FIELDS = ['_id', 'company', 'email', 'phone', 'address', 'hours', 'timeZone']

/** The settings, and a scope in which texts have their placeholders filled from them. */
export async function loadSettings(stored: unknown, bare: Scope) {
  // Settings use placeholders themselves, so the first pass only learns the facts.
  const stated = Object.fromEntries(FACT_FIELDS.map((name) => [name, valueAt(stored, name)]))
  const plain = await resolveSingleton(siteSettings, stated, {...bare, warn: () => {}})
  const timeZone = officeZoneOf(plain.timeZone)
  const facts = factsOf(plain, yearIn(timeZone, bare))
  const scope = {...bare, facts, timeZone, country: plain.address?.country}
  const settings = await resolveSingleton(siteSettings, stored, scope)
  const look = Object.fromEntries(lookFields.map(({name}) => [name, tokenOf(settings[name])]))
  return {settings: {...settings, timeZone, theme: themeOf(look, bare.model.looks)}, facts, scope}
}

const SHOWN_FACTS = ['email', 'phone', 'address', 'hours', 'social', 'footerNote']

const editMarksOf = (scope: Scope) =>
  Object.fromEntries(
    SHOWN_FACTS.map((name) => {
      const at = `${SINGLETON_IDS.siteSettings}.${name}`
      return [name, editMarkOf({...scope, at, documentType: 'siteSettings'})]
    }),
  )

async function loadRouting({source, model}: Scope) {
  const structure = await source.document(SINGLETON_IDS.siteStructure)
  const fields = [...ADDRESS_FIELDS, 'formerPaths']
  const pages = listPageIdsIn(structure, model).map((id) => source.document(id, fields))
  return routingOf(model, structure, await Promise.all(pages))
}

async function resolveNavigation(stored: unknown, scope: Scope) {
  const menus = await resolveSingleton(navigation, stored, scope)
  return {...menus, showSearch: menus.showSearch && !(await isSearchDisplaced(scope))}
}

/** What every page shares. */
export async function loadSite(bare: Scope, {analyticsId}: {analyticsId?: string}) {
  const [stored, menus, routing] = await Promise.all([
    bare.source.document(SINGLETON_IDS.siteSettings),
    bare.source.document(SINGLETON_IDS.navigation),
    loadRouting(bare),
  ])
  const {settings, facts, scope} = await loadSettings(stored, {...bare, routing})
  const {company, logo, theme, email, phone, social, footerNote, languageLabel} = settings
  const {lat, lng} = settings.mapPosition ?? {}
  const site: Site = {
    company,
    logo,
    favicon: settings.favicon ?? logo,
    announcement: announcementOf(stored, settings, scope),
    analyticsId,
    preview: bare.preview,
    cookiePolicy: settings.cookiePolicy,
    mapPosition: lat === undefined || lng === undefined ? undefined : {lat, lng},
    closedDays: formatDays(WEEKDAYS.filter((day) => settings.hours?.days.includes(day) === false)),
    theme,
    email,
    phone,
    phoneHref: phone && telHref(phone, scope.country),
    edit: bare.preview === 'editable' ? editMarksOf(scope) : undefined,
    social,
    footerNote,
    languageLabel,
    addressLines: addressLinesOf(settings),
    hours: facts.hours,
    year: facts.year,
    navigation: await resolveNavigation(menus, scope),
  }
  return {site, settings, scope}
}
