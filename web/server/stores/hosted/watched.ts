import {JOB_PREFIX, leadId} from '../../../../schemas/inbox/ids.ts'
import {SCHEDULE_PREFIX} from '../../../../schemas/publishing/scheduling.ts'

const PATHS = ['*', ...[JOB_PREFIX, leadId(''), SCHEDULE_PREFIX].map((prefix) => `${prefix}**`)]

/** What pages show, and what wakes the outbox or the scheduler. Only ids and revisions are read. */
export const WATCHED = `*[${PATHS.map((path) => `_id in path("${path}")`).join(' || ')}]`
