import {homesOf} from '../../../../schemas/model/routing.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {byPath} from '../source/indexes.ts'
import {ADDRESS_FIELDS, LINK_FIELDS, linkTo, livePathOf} from './links.ts'
import type {Scope} from './scope.ts'

/**
 * The document that is live at a decoded path or, failing that, has moved from it along with its list
 * page. It has only the fields that say so and those named.
 */
export async function documentAt(path: string, scope: Scope, fields = ADDRESS_FIELDS) {
  const keys = [path, ...homesOf(path, scope.routing).map((home) => home.path)]
  const [own = [], ...moved] = await Promise.all(
    keys.map((key) => scope.source.documents({index: byPath, keys: [key], fields})),
  )
  const isHere = (each: unknown) => decodePath(livePathOf(each, scope) ?? '') === path
  return [...moved.flat(), ...own].find(isHere) ?? own.find((each) => livePathOf(each, scope))
}

export const linkToPath = async (path: string, scope: Scope) =>
  linkTo(await documentAt(path, scope, LINK_FIELDS), scope)
