import {useEffect, useState} from 'react'
import {useDocumentStore} from 'sanity'
import {isTimeZone} from '../../../schemas/rules/dates.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'

export const API = {apiVersion: '2025-04-15'}

/** A query's result, fetched again whenever a document that `watch` matches has changed. */
export function useLiveQuery<Result>(
  query: string,
  watch: string,
  params: Record<string, string> = {},
): Result | undefined {
  const store = useDocumentStore()
  const [result, setResult] = useState<Result>()
  const encoded = JSON.stringify(params)
  useEffect(() => {
    const results = store
      .listenQuery({fetch: query, listen: `*[${watch}]`}, JSON.parse(encoded), {
        ...API,
        perspective: 'raw',
        throttleTime: 200,
      })
      .subscribe(setResult)
    return () => results.unsubscribe()
  }, [store, query, watch, encoded])
  return result
}

/** The office's zone, in which staff schedule and read times. */
export function useTimeZone() {
  const zone = useLiveQuery<string | null>('*[_id == $id][0].timeZone', '_id == $id', {
    id: SINGLETON_IDS.siteSettings,
  })
  if (zone === undefined) return undefined
  return zone && isTimeZone(zone) ? zone : 'America/New_York'
}
