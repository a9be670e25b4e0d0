import type {Model} from '../model/model.ts'
import {homePathOf} from '../model/routing.ts'
import {decodePath} from '../rules/paths.ts'
import {listAt} from '../rules/records.ts'

/**
 * The addresses that must lead to a document once `next` has replaced the published `live`. Only a
 * server that cannot write, and so keeps no address history, needs the Studio to list them.
 */
export function formerPathsAfter(live: unknown, next: unknown, model: Model): string[] {
  const [from, to] = [live, next].map((each) => decodePath(homePathOf(each, model) ?? ''))
  // `next` may come from History, and know nothing of the renames since.
  const inherited = from === to ? [] : listAt(live, 'formerPaths')
  const all = new Set([...listAt(next, 'formerPaths'), ...inherited, from ?? ''].map(String))
  return [...all].filter((path) => path && path !== to)
}
