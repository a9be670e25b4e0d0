import {wording, wordingIdOf} from '../documents/wording.ts'
import {en} from '../languages/catalogues/en.ts'
import {addressIn, placeOf} from '../languages/languages.ts'
import {catalogueOf, pluralFormsOf, rewordingIn} from '../languages/locale.ts'
import {languageName} from '../languages/names.ts'
import type {Message} from '../languages/say.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {findingAt, findingOn, subjectOf, type Finding} from './finding.ts'
import type {Site} from './site.ts'
import {writtenIn} from './written-in.ts'

function missingHome(language: string, site: Site): Finding[] {
  const {languages} = site.routing
  const address = addressIn(language, '/', languages)
  const homes = site.routed.filter(
    (page) => placeOf(site.addressOf(page), languages).path === '/' && !site.isCovered(page),
  )
  const named = homes[0] ?? site.byId.get(SINGLETON_IDS.siteSettings)
  if (!named || homes.some((page) => writtenIn(page, site.routing) === language)) return []
  const message = `There is no home page in ${languageName(language)}. Publish one, so that visitors find it at ${address}.`
  return [findingOn(named, message, site.model)]
}

/** For each message, the names that must be supplied. A form that English lacks falls back to `other`. */
function messageNames(language: string) {
  const groups: Record<string, Record<string, Message>> = en
  const forms = pluralFormsOf(language)
  return Object.entries(groups).flatMap(([group, messages]) =>
    Object.entries(messages).map(([key, message]) =>
      typeof message === 'string'
        ? [`${group}.${key}`]
        : forms.filter((form) => message[form]).map((form) => `${group}.${key}.${form}`),
    ),
  )
}

function missingMessages(language: string, site: Site): Finding[] {
  if (catalogueOf(language)) return []
  const _id = wordingIdOf(language)
  const own = rewordingIn(site.byId.get(_id))
  const names = messageNames(language)
  const {length} = names.filter((forms) => !forms.every((name) => own.has(name)))
  const message = `None come with the site in ${languageName(language)}, and ${length} of ${names.length} are still in English.`
  return length > 0 ? [findingAt({_id, _type: wording.name}, 'messages', message)] : []
}

export const unreadyLanguages = (site: Site): Finding[] =>
  site.routing.languages.offered.flatMap((language) => [
    ...missingHome(language, site),
    ...missingMessages(language, site),
  ])

export const unofferedDocuments = ({unoffered, routing, model}: Site): Finding[] =>
  unoffered.map((document) => {
    const language = writtenIn(document, routing) ?? ''
    const message = `Visitors do not see it. Add ${languageName(language)} (${language}) under Site settings, Languages, or unpublish it.`
    return findingOn(document, message, model)
  })

export const coveredPages = (site: Site): Finding[] =>
  site.routed.filter(site.isCovered).map((document) => {
    const address = site.addressOf(document)
    const {language} = placeOf(address, site.routing.languages)
    const served = site.byPath.get(address)
    const fate =
      served && served !== document
        ? `Visitors never see this: ${subjectOf(served, site.routing)} has its address.`
        : `Addresses under /${language} are for ${languageName(language)}, so it is shown with that language's menus and labels.`
    return findingAt(document, 'slug', `${fate} Give it another address.`)
  })
