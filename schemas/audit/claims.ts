import {languageOf, placeOf, splitPrefix, tagOf} from '../languages/languages.ts'
import {homesOf} from '../model/routing.ts'
import {claimsInOrder} from '../publishing/address-history.ts'
import {oldAddressOf, patternsFor} from '../publishing/redirects.ts'
import {spellingsOf} from '../rules/paths.ts'
import type {StoredDocument} from './finding.ts'
import type {Site} from './site.ts'

/** Languages may share a path, so the one that the address names is asked before any other. */
function readingsOf(address: string, {routing: {languages}}: Site) {
  const {prefix, path} = splitPrefix(address)
  const own = languages.isListed ? [placeOf(address, languages)] : []
  const isFormerPrefix = own[0]?.path === address && tagOf(prefix)
  const former = isFormerPrefix ? [{language: prefix, path}] : []
  return [...own, ...former, {language: undefined, path: address}]
}

/** What may answer an address, in the order in which the site asks. */
export function claimsTo(path: string, pagePath: string, url: URL, site: Site) {
  const {languages} = site.routing
  const held = (documents: StoredDocument[]) =>
    claimsInOrder<StoredDocument>(
      documents.map(({_id}) => ({path, document: _id, at: ''})).toReversed(),
      [],
    )
  const redirectsAt = (from = '') =>
    spellingsOf(from).flatMap((each) => site.redirects.get(each) ?? [])

  const formerly = readingsOf(pagePath, site).flatMap(({language, path: bare}) => {
    const isRead = (other = languages.original) => other === (language ?? other)
    const claimsAt = (at: string, from: string) => [
      ...held(
        (site.byOtherPath.get(at) ?? [])
          .map(({document}) => document)
          .filter((each) => isRead(languageOf(each, languages))),
      ),
      ...claimsInOrder(
        (site.holdings.get(at) ?? []).filter((each) => isRead(each.language)),
        redirectsAt(from),
      ),
    ]
    const prefixes = patternsFor(bare).flatMap((pattern) => site.holdings.get(pattern) ?? [])
    return [
      ...claimsAt(bare, path),
      ...homesOf(bare, site.routing, prefixes).flatMap(({path: home}) =>
        claimsAt(home, bare === pagePath ? home : path),
      ),
    ]
  })
  return [
    ...claimsInOrder([], url.search ? redirectsAt(oldAddressOf(url.href)) : []),
    ...held([site.byPath.get(pagePath) ?? []].flat()),
    ...formerly,
    ...patternsFor(path).flatMap((pattern) => claimsInOrder([], redirectsAt(pattern))),
  ]
}
