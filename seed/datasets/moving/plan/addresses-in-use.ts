import {addressIn, languageOf} from '../../../../schemas/languages/languages.ts'
import {homePathOf, pathOf, type Routing} from '../../../../schemas/model/routing.ts'
import {retirementIdOf} from '../../../../schemas/publishing/address-history.ts'
import {patternsFor} from '../../../../schemas/publishing/redirects.ts'
import {FEED_PATH, SEARCH_PATH} from '../../../../schemas/rules/addresses.ts'
import {isPublicId, publishedIdOf} from '../../../../schemas/rules/ids.ts'
import {decodePath, SERVER_ROUTES} from '../../../../schemas/rules/paths.ts'
import {listAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Survey} from './survey.ts'

const THE_SITE = 'the site itself'

export type AddressesInUse = ReturnType<typeof addressesInUse>

/** Who answers at each decoded address: a document that is or was there, a redirect, or the site. */
export function addressesInUse(survey: Survey, routing: Routing) {
  const {languages, model} = routing
  const answering = new Map<string, string>()
  const drafted = new Map<string, string>()
  const parents = new Set<string>()
  const patterns = new Set(survey.redirects.map(({from}) => from))

  function addressesOf(document: UnknownRecord) {
    const [path, home] = [pathOf(document, routing), homePathOf(document, model)]
    const former = home && addressIn(languageOf(document, languages), home, languages)
    return path && former ? [decodePath(path), decodePath(former)] : []
  }

  function take(document: UnknownRecord) {
    const id = String(document._id)
    for (const address of addressesOf(document)) {
      ;(isPublicId(id) ? answering : drafted).set(address, publishedIdOf(id))
      for (const {index} of address.matchAll(/(?!^)\//g)) parents.add(address.slice(0, index))
    }
  }

  // Later claims win, as they do for a visitor.
  for (const {path, document, language} of survey.holdings) {
    const exists = [document, retirementIdOf(document)].some((id) => survey.byId.has(id))
    const address = language ? addressIn(language, path, languages) : path
    if (exists || document.includes(':')) answering.set(address, document)
  }
  for (const {_id, from} of survey.redirects) {
    if (isPublicId(_id)) answering.set(decodePath(String(from)), _id)
  }
  for (const each of survey.addressed.filter(({_id}) => isPublicId(_id))) {
    for (const path of listAt(each, 'formerPaths')) {
      const address = addressIn(languageOf(each, languages), decodePath(String(path)), languages)
      answering.set(address, each._id)
    }
  }
  survey.addressed.forEach(take)
  for (const language of languages.offered) {
    for (const path of [SEARCH_PATH, FEED_PATH])
      answering.set(addressIn(language, path, languages), THE_SITE)
  }

  const holderOf = (address: string) =>
    SERVER_ROUTES.includes(address.split('/')[1] ?? '') ? THE_SITE : answering.get(address)

  return {
    take,
    holderOf,
    /** A redirect of all that is under a path. A live page comes before it. */
    patternOver: (address: string) => patternsFor(address).find((each) => patterns.has(each)),
    hasPagesBelow: (address: string) => parents.has(address),
    /** A draft keeps its address for when it is published. */
    isFreeFor: (document: UnknownRecord) =>
      addressesOf(document)
        .flatMap((address) => [holderOf(address), drafted.get(address)])
        .every((holder) => !holder || holder === publishedIdOf(String(document._id))),
  }
}
