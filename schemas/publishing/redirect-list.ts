import {safeHref} from '../rules/links.ts'
import {loops, oldAddressOf, patternProblem, targetsOf, type StoredRedirect} from './redirects.ts'

export interface PastedRedirect {
  line: number
  from: string
  to: string
  /** Why the list cannot be added. */
  problem?: string
  /** Why this line is passed over. */
  skipped?: string
}

interface Site {
  redirects: StoredRedirect[]
  livePaths: ReadonlySet<string>
  /** These lead to their pages, whatever a redirect says. */
  formerPaths: ReadonlySet<string>
  /** Addresses on these hosts are this site's own. */
  hosts: string[]
}

const hostOf = (address: string) => URL.parse(address.trim())?.host

/** Reads rows of old and new addresses, and says which cannot be used. The first may be a heading. */
export function checkRedirectList(rows: string[][], site: Site): PastedRedirect[] {
  const ownHosts = new Set([...site.hosts, ...rows.flatMap(([from = '']) => hostOf(from) ?? [])])
  const read = rows.flatMap(([old = '', next = ''], index): PastedRedirect[] => {
    const from = oldAddressOf(old)
    const url = URL.parse(next.trim())
    const to = safeHref(url && ownHosts.has(url.host) ? url.pathname + url.search + url.hash : next)
    const row = {line: index + 1, from: from ?? old.trim(), to: to ?? next.trim()}
    if (!(old + next).trim() || (index === 0 && !from && !to)) return []
    if (!from) return [{...row, problem: 'Start the old address with a slash or https://.'}]
    if (patternProblem(from)) return [{...row, problem: patternProblem(from)}]
    if (!to || !/^(\/|http)/.test(to))
      return [{...row, problem: 'Start the new address with a slash or https://.'}]
    if (site.livePaths.has(from)) return [{...row, skipped: 'A live page has this address.'}]
    if (site.formerPaths.has(from))
      return [{...row, skipped: 'A page has this among its former addresses.'}]
    return [row]
  })

  const usable = read.filter(({problem, skipped}) => !problem && !skipped)
  const firsts = new Map(usable.toReversed().map((row) => [row.from, row]))
  const inForce = site.redirects.filter(
    ({from}) => !site.livePaths.has(from ?? '') && !firsts.has(from ?? ''),
  )
  const targets = targetsOf([...inForce, ...usable.map(({from, to}) => ({from, href: to}))])
  return read.map((row) => {
    if (row.problem ?? row.skipped) return row
    const first = firsts.get(row.from)
    if (first && first !== row) {
      return first.to === row.to
        ? {...row, skipped: `The same as line ${first.line}.`}
        : {...row, problem: `Line ${first.line} sends this address somewhere else.`}
    }
    return loops(row.from, targets) ? {...row, problem: 'This leads round in a loop.'} : row
  })
}
