import {useState} from 'react'
import {useClient} from 'sanity'
import {DIARIES_QUERY, diariesOf, diariesParams} from '../../../../schemas/booking/diaries.ts'
import type {Booking} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {API, useLiveQuery} from '../../data/use-live-query.ts'
import {useNow} from '../../parts/use-now.ts'

/** What else holds time from `from` on: as it is shown, and by `reread` as it is just before a change. */
export function useDiaries(booking: Booking | undefined, from: Date) {
  const client = useClient(API)
  const now = useNow()
  const [params] = useState(() => diariesParams(from))
  const stored = useLiveQuery<unknown>(booking ? DIARIES_QUERY : 'null', IS_PRIVATE, params)
  return {
    diaries: stored === undefined ? undefined : diariesOf(stored, now, booking),
    reread: async (at: Date) =>
      diariesOf(await client.fetch<unknown>(DIARIES_QUERY, params), at, booking),
  }
}
