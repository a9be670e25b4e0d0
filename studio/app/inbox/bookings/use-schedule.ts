import {SCHEDULE_QUERY, scheduleOf} from '../../../../schemas/booking/schedule.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'

export function useSchedule() {
  const ids = [SINGLETON_IDS.siteSettings, SINGLETON_IDS.bookingSettings]
  const stored = useLiveQuery<unknown>(SCHEDULE_QUERY, '_id in $ids', {ids})
  return stored === undefined ? undefined : scheduleOf(stored)
}
