import {byPath} from '../source/indexes.ts'
import {ADDRESS_FIELDS, LINK_FIELDS, linkTo, livePathOf} from './links.ts'
import type {Scope} from './scope.ts'

/** The document that is live at a decoded path, with only the fields that say so and those named. */
export async function documentAt(path: string, scope: Scope, fields = ADDRESS_FIELDS) {
  const rivals = await scope.source.documents({index: byPath, keys: [path], fields})
  return rivals.find((each) => livePathOf(each, scope))
}

export const linkToPath = async (path: string, scope: Scope) =>
  linkTo(await documentAt(path, scope, LINK_FIELDS), scope)
