import {pathOf} from '../rules/paths.ts'
import {listAt} from '../rules/records.ts'

/** The addresses that must lead to a document once `next` has replaced the published `live`. */
export function formerPathsAfter(live: unknown, next: unknown): string[] {
  const [from, to] = [live, next].map((each) => decodeURIComponent(pathOf(each) ?? ''))
  // `next` may come from History, and know nothing of the renames since.
  const inherited = from === to ? [] : listAt(live, 'formerPaths')
  const all = new Set([...listAt(next, 'formerPaths'), ...inherited, from ?? ''].map(String))
  return [...all].filter((path) => path && path !== to)
}
