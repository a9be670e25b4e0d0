import {CALENDAR_PREFIX} from '../../../../schemas/calendars/documents.ts'
import {JOB_PREFIX, leadId} from '../../../../schemas/inbox/ids.ts'
import {SCHEDULE_PREFIX} from '../../../../schemas/publishing/scheduling.ts'
import {REVIEW_PREFIX} from '../../../../schemas/publishing/review.ts'

const PATHS = [
  '*',
  ...[JOB_PREFIX, leadId(''), SCHEDULE_PREFIX, REVIEW_PREFIX, CALENDAR_PREFIX].map(
    (prefix) => `${prefix}**`,
  ),
]

/** What pages show, and what wakes a worker. Only ids and revisions are read. */
export const WATCHED = `*[${PATHS.map((path) => `_id in path("${path}")`).join(' || ')}]`
