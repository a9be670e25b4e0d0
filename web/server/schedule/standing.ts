import type {Mutation} from '@sanity/client'
import type {ScheduledVersion} from '../../../schemas/publishing/scheduling.ts'

const OVERTAKEN = 'The live version was changed after this one was scheduled.'

type Revised = {_rev: string} | null | undefined

/** The revision makes one process of several the one that acts. */
export const change = ({_id, _rev}: ScheduledVersion, set: object) => ({
  patch: {id: _id, ifRevisionID: _rev, set},
})

export const remove = (schedule: ScheduledVersion): Mutation[] => [
  change(schedule, {done: true}),
  {delete: {id: schedule._id}},
]

/**
 * What must become of a schedule, now that its document is as it is. Whoever publishes, unpublishes
 * or deletes it has had the later word, through the Studio or the API. Nothing if it stands.
 */
export function overruling(schedule: ScheduledVersion, draft: Revised, live: Revised) {
  if (!draft && !live) return remove(schedule)
  const {liveRevision = live?._rev ?? '', draftRevision, problem} = schedule
  if (liveRevision === (live?._rev ?? '')) return undefined
  if (!draft || !live) return remove(schedule)
  // With the draft as it was, only the live version was patched. Otherwise a person must decide.
  if (draft._rev === draftRevision) return undefined
  return [change(schedule, {liveRevision: live._rev, problem: problem ?? OVERTAKEN})]
}
