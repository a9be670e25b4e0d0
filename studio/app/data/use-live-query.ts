import {useToast} from '@sanity/ui/toast'
import {useEffect, useMemo, useState} from 'react'
import {delay, retry, share, startWith, tap, throttle, timer} from 'rxjs'
import {useClient} from 'sanity'
import {API} from '../../../schemas/rules/api.ts'
import {officeZoneOf} from '../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {stringAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {changesTo} from './changes.ts'

export {API}

const PAUSE_MS = 200
const RETRY_MS = 3000

/** One stream for as long as the filter and its own parameters stay, however the query changes. */
function useChanges(watch: string, params: UnknownRecord) {
  const client = useClient(API)
  const named = Object.entries(params).filter(([name]) => watch.includes(`$${name}`))
  const encoded = JSON.stringify(Object.fromEntries(named))
  return useMemo(
    () =>
      changesTo(client, watch, JSON.parse(encoded)).pipe(
        share({resetOnRefCountZero: () => timer(0)}),
      ),
    [client, watch, encoded],
  )
}

/**
 * A query's result, fetched again whenever a document that `watch` matches has changed. Undefined
 * until the first one has arrived. A failure is shown, and tried again.
 */
export function useLiveQuery<Result>(
  query: string,
  watch: string,
  params: UnknownRecord = {},
): Result | undefined {
  const client = useClient(API)
  const changes = useChanges(watch, params)
  const {push} = useToast()
  const [result, setResult] = useState<Result>()
  const encoded = JSON.stringify(params)

  useEffect(() => {
    function report(error: unknown) {
      const description = stringAt(error, 'message')
      push({id: 'live-query', status: 'error', title: 'This could not be loaded', description})
      return timer(RETRY_MS)
    }
    const refresh = () =>
      client.observable
        .fetch<Result>(query, JSON.parse(encoded), {perspective: 'raw'})
        .pipe(tap(setResult), retry({delay: report}), delay(PAUSE_MS))
    // One request at a time, and one more after it if anything changed meanwhile.
    const subscription = changes
      .pipe(startWith(undefined), throttle(refresh, {leading: true, trailing: true}))
      .subscribe()
    return () => subscription.unsubscribe()
  }, [client, changes, query, encoded, push])

  return result
}

/** The office's zone, in which staff schedule and read times. */
export function useTimeZone() {
  const zone = useLiveQuery<string | null>('*[_id == $id][0].timeZone', '_id == $id', {
    id: SINGLETON_IDS.siteSettings,
  })
  return zone === undefined ? undefined : officeZoneOf(zone)
}
