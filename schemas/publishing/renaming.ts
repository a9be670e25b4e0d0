import {decodePath, pathOf} from '../rules/paths.ts'
import {listAt} from '../rules/records.ts'

/**
 * The addresses that must lead to a document once `next` has replaced the published `live`. Only a
 * server that cannot write, and so keeps no address history, needs the Studio to list them.
 */
export function formerPathsAfter(live: unknown, next: unknown): string[] {
  const [from, to] = [live, next].map((each) => decodePath(pathOf(each) ?? ''))
  // `next` may come from History, and know nothing of the renames since.
  const inherited = from === to ? [] : listAt(live, 'formerPaths')
  const all = new Set([...listAt(next, 'formerPaths'), ...inherited, from ?? ''].map(String))
  return [...all].filter((path) => path && path !== to)
}
