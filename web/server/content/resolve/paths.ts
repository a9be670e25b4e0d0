import {placeOf} from '../../../../schemas/languages/languages.ts'
import {homesOf} from '../../../../schemas/model/routing.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {byPath} from '../source/indexes.ts'
import {ADDRESS_FIELDS, livePathOf} from './live-path.ts'
import type {Scope} from './scope.ts'

/**
 * The document that is live at a decoded address or, failing that, has moved from it along with its
 * list page. It has only the fields that say so and those named.
 */
export async function documentAt(address: string, scope: Scope, fields = ADDRESS_FIELDS) {
  const {source, routing} = scope
  const {languages} = routing
  const {language, path} = placeOf(address, languages)
  const spoken = {language, languages}
  const keys = [path, ...homesOf(path, routing).map((home) => home.path)]
  const [own = [], ...moved] = await Promise.all(
    keys.map((key) => source.documents({index: byPath, keys: [key], fields, spoken})),
  )
  // Staff may have made pages under /fr by hand, before the site offered French.
  const byHand =
    path === address ? [] : await source.documents({index: byPath, keys: [address], fields})
  const isHere = (each: unknown) => decodePath(livePathOf(each, scope) ?? '') === address
  return (
    [...moved.flat(), ...own, ...byHand].find(isHere) ?? own.find((each) => livePathOf(each, scope))
  )
}
