import pLimit from 'p-limit'
import {CALENDAR_PREFIX, REFRESH_MINUTES} from '../../../schemas/calendars/documents.ts'
import {keyOf} from '../../../schemas/inbox/ids.ts'
import {tidying} from './copy-changes.ts'
import {createRefresher, isLostRace, type CalendarOptions} from './create-refresher.ts'
import {survey} from './survey.ts'

const TIMING = {
  refreshMs: REFRESH_MINUTES * 60_000,
  retryMs: 30_000,
  /** How long a visitor's booking waits for a calendar. */
  patienceMs: 4000,
}
const AT_ONCE = 4

/**
 * Keeps a copy of each host's busy times. Having found no calendar, it asks the store nothing more
 * until one is set.
 */
export function startCalendars(options: CalendarOptions, overrides: Partial<typeof TIMING> = {}) {
  const {client, now, log} = options
  const timing = {...TIMING, ...overrides}
  const stopping = new AbortController()
  const refresh = createRefresher(options, stopping.signal)
  const inTurn = pLimit(AT_ONCE)
  const underway = new Set<Promise<unknown>>()
  let timer: ReturnType<typeof setTimeout> | undefined
  let passes = Promise.resolve()
  let isQueued = false
  /** The keys of the hosts that have a calendar. Unknown until the store has said. */
  let keys: ReadonlySet<string> | undefined

  function track(work: Promise<unknown>) {
    underway.add(work)
    void work.then(() => underway.delete(work))
    return work
  }

  async function pass() {
    isQueued = false
    clearTimeout(timer)
    if (stopping.signal.aborted) return
    try {
      const found = await survey(client, now())
      keys = new Set(found.calendars.map(({host}) => keyOf(host)))
      // Not waited for: a slow provider must not hold up an address that has just been set.
      for (const calendar of found.calendars.filter(({hasHost}) => hasHost))
        void track(inTurn(() => (stopping.signal.aborted ? undefined : refresh(calendar, found))))
      const changes = tidying(found, now())
      if (changes.length > 0) await client.mutate(changes, {returnDocuments: false})
      if (keys.size > 0) timer = setTimeout(wake, timing.refreshMs)
    } catch (error) {
      if (!isLostRace(error))
        log.error(`Calendars could not be refreshed, and will be tried again: ${String(error)}`)
      timer = setTimeout(wake, timing.retryMs)
    }
  }

  function wake() {
    if (isQueued) return
    isQueued = true
    passes = passes.then(pass)
  }

  const mayHaveCalendar = (id: string) => keys?.has(keyOf(id)) ?? true

  async function refreshNow(hostIds: readonly string[]) {
    try {
      await passes
      if (!hostIds.some(mayHaveCalendar)) return
      const found = await survey(client, now())
      const asked = found.calendars.filter(({host, hasHost}) => hasHost && hostIds.includes(host))
      await Promise.all(asked.map((calendar) => refresh(calendar, found)))
    } catch (error) {
      log.error(`Calendars could not be checked before a booking: ${String(error)}`)
    }
  }

  /** Resolves once all that has been started is done. */
  async function settled() {
    await passes
    await Promise.all(underway)
  }

  wake()
  return {
    settled,
    /** Reads these hosts' calendars again. If that fails or is slow, their copies stand. */
    refreshBusy: (hostIds: readonly string[]) =>
      new Promise<void>((resolve) => {
        const late = setTimeout(resolve, timing.patienceMs)
        void track(refreshNow(hostIds)).then(() => {
          clearTimeout(late)
          resolve()
        })
      }),
    documentsChanged: (ids: readonly string[]) => {
      const isHost = (id: string) => !/^(drafts|private\.busy)\./.test(id) && keys?.has(keyOf(id))
      if (ids.some((id) => id.startsWith(CALENDAR_PREFIX) || isHost(id))) wake()
    },
    anythingChanged: wake,
    stop: async () => {
      stopping.abort()
      await settled()
      clearTimeout(timer)
    },
  }
}
