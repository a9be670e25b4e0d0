import type {Mutation} from '@sanity/client'
import type {StoredDocument} from '../../../../schemas/audit/finding.ts'
import {addressIn, languageOf} from '../../../../schemas/languages/languages.ts'
import {
  entryFor,
  groupOf,
  membersOf,
  translationIdOf,
} from '../../../../schemas/languages/translations.ts'
import {listPageOf, prefixOf, type Routing} from '../../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {GENERAL} from '../../../../schemas/rules/kinds.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {BLANK_COMPANY} from '../../../../schemas/rules/sample-company.ts'
import type {OldSite} from '../old-site.ts'
import type {Report} from '../report.ts'
import type {AddressesInUse} from './addresses-in-use.ts'
import {idFor, type Arrival} from './arrivals.ts'
import {outlineOf} from './place-arrivals.ts'
import type {Survey} from './survey.ts'

/** In the settings' draft too, or publishing that would take the languages away again. */
export function offering(codes: string[], site: OldSite, {settings, timeZone}: Survey): Mutation[] {
  const [company, notFoundHeading] = [site.title || BLANK_COMPANY, 'Page not found']
  const _id = SINGLETON_IDS.siteSettings
  const ids = new Set([_id, ...settings.map((each) => each._id).filter((id) => id.endsWith(_id))])
  return [
    {createIfNotExists: {_id, _type: 'siteSettings', company, timeZone, notFoundHeading}},
    ...[...ids].flatMap((id) => [
      {patch: {id, setIfMissing: {languages: {}}}},
      {patch: {id, set: {'languages.codes': codes}}},
    ]),
  ]
}

interface Situation {
  site: OldSite
  survey: Survey
  routing: Routing
  inUse: AddressesInUse
  report: Report
}

/**
 * Posts need a page that lists them in their language, for visitors and for the old categories'
 * addresses. An imported page at that address takes the list. Otherwise one is made.
 */
export function listPagesFor(
  written: Arrival[],
  {site, survey, routing, inUse, report}: Situation,
) {
  const {languages, model} = routing
  const [pages, hosts, mutations] = [Array<StoredDocument>(), new Set<Arrival>(), Array<Mutation>()]
  const posts = model.sections.has('blogIndex')
    ? written.filter(({item}) => item.type === 'post')
    : []

  for (const language of new Set(posts.map((each) => languageOf(outlineOf(each), languages)))) {
    const chosen = listPageOf('post', routing, language)
    if (chosen?.language === language) continue
    const path = decodePath(prefixOf('post', routing, language))
    const address = addressIn(language, path, languages)
    const holder = inUse.holderOf(address)
    const host = written.find(({id}) => id === holder)
    const id =
      host?.id ?? (chosen ? translationIdOf(chosen.id, language) : idFor(site, 'list', language))
    const page = {
      _id: id,
      _type: 'page',
      title: 'Blog',
      kind: GENERAL.value,
      slug: {_type: 'slug', current: path},
      sections: [{_type: 'blogIndex', heading: 'Blog'}],
      language: language === languages.original ? undefined : language,
      translationOf: chosen?.id,
    }
    const wasMade = survey.ledger.has(id) || survey.byId.has(id)
    if (host) hosts.add(host)
    else if (holder || wasMade || !inUse.isFreeFor(page)) continue
    else pages.push(page)
    inUse.take(page)
    report.say('site', `${address} lists the posts. Link to it under Navigation`)

    const group = chosen && survey.groups.find((each) => membersOf(each).includes(chosen.id))
    if (!chosen || membersOf(group).includes(id)) continue
    const fresh = groupOf('page', [chosen])
    if (!group) mutations.push({createIfNotExists: fresh})
    const groupId = group?._id ?? fresh._id
    mutations.push(
      {patch: {id: groupId, unset: [`translations[_key=="${language}"]`]}},
      {patch: {id: groupId, insert: {after: 'translations[-1]', items: [entryFor(id, language)]}}},
    )
  }
  return {pages, hosts, mutations}
}
