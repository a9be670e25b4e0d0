import {useToast} from '@sanity/ui/toast'
import {useEffect, useState} from 'react'
import {SCHEDULE_QUERY, scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {useInbox} from './inbox-context.tsx'

/** A query's result, kept up to date. Undefined until the first one has arrived. */
export function useQuery<Result>(query: string, params: UnknownRecord = {}): Result | undefined {
  const {client, version} = useInbox()
  const {push} = useToast()
  const [result, setResult] = useState<Result>()
  const encoded = JSON.stringify(params)

  useEffect(() => {
    const request = client.observable
      .fetch<Result>(query, JSON.parse(encoded), {perspective: 'raw', tag: `v${version}`})
      .subscribe({
        next: setResult,
        error: (error: unknown) =>
          push({
            id: 'inbox',
            status: 'error',
            title: 'The Inbox could not be loaded',
            description: stringAt(error, 'message'),
          }),
      })
    return () => request.unsubscribe()
  }, [client, query, encoded, version, push])

  return result
}

export function useSchedule() {
  const stored = useQuery<unknown>(SCHEDULE_QUERY)
  return stored === undefined ? undefined : scheduleOf(stored)
}
