import {useEffect, useEffectEvent, useState} from 'react'
import type {Section} from '../../../schemas/sections/registry.ts'
import {loadToaster, useToast} from '../toast/show-toast.ts'
import {fetchSection} from './fetch-section.ts'
import {loadedQuery, useQuery} from './use-query.ts'

/** A list that comes sooner than this replaces the old one directly, with no skeleton between. */
const PATIENCE_MS = 300
const KEPT_MS = 5 * 60_000

export type Wait = 'slow' | 'offline' | 'failed'

interface LiveListOptions<List> {
  /** The key of the section that holds the list. */
  sectionKey: string
  first: List
  listIn: (section: Section) => List | undefined
  /** The text of the toast. */
  failure: string
}

/** A section's list, kept true to the address's query with no page load. */
export function useLiveList<List>({sectionKey, first, listIn, failure}: LiveListOptions<List>) {
  const {query, follow} = useQuery()
  const showToast = useToast()
  const [kept] = useState(() => new Map<string, {list: List; at: number}>())
  const [shown, setShown] = useState<{list: List; wait?: Wait}>()
  const [tries, setTries] = useState(0)
  const retry = () => setTries((count) => count + 1)
  const keepWaiting = (wait: Wait) => setShown((last) => ({list: last?.list ?? first, wait}))

  async function listAt(search: string, signal: AbortSignal) {
    if (kept.size === 0) kept.set(loadedQuery(), {list: first, at: Date.now()})
    const known = kept.get(search)
    if (known && Date.now() - known.at < KEPT_MS) return known.list
    const section = await fetchSection(sectionKey, search, signal)
    const list = section && listIn(section)
    if (list) kept.set(search, {list, at: Date.now()})
    return list
  }

  function fail(signal: AbortSignal) {
    keepWaiting(navigator.onLine ? 'failed' : 'offline')
    addEventListener('online', retry, {signal})
    if (navigator.onLine) showToast({text: failure})
  }

  const load = useEffectEvent((search: string, signal: AbortSignal) => {
    const patience = setTimeout(() => signal.aborted || keepWaiting('slow'), PATIENCE_MS)
    listAt(search, signal)
      .finally(() => clearTimeout(patience))
      // With no list, the page has been changed or moved meanwhile.
      .then((list) => (list ? setShown({list}) : location.reload()))
      .catch(() => signal.aborted || fail(signal))
  })

  useEffect(() => void loadToaster(), [])
  useEffect(() => {
    const wanted = new AbortController()
    if (query !== undefined) load(query, wanted.signal)
    return () => wanted.abort()
  }, [query, tries])

  return {list: shown?.list ?? first, wait: shown?.wait, retry, follow}
}
