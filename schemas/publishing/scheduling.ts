import {stringAt, valueAt} from '../rules/records.ts'

// The dot in these ids keeps them from visitors. Writers may make them, unlike `private.` ones.
export const SCHEDULE_PREFIX = 'schedule.'

export const scheduleIdOf = (documentId: string) => SCHEDULE_PREFIX + documentId

export const SCHEDULE_TYPE = 'pagewright.schedule'

export const SCHEDULES = `_type == "${SCHEDULE_TYPE}" && _id in path("schedule.**")`

/** A version of a document that is to be published at a set time. */
export interface ScheduledVersion {
  _id: string
  _type: 'pagewright.schedule'
  _rev: string
  document: string
  publishAt: string
  /** As JSON: the draft when it was scheduled, so that later, unfinished edits cannot go live. */
  version: string
  /** The draft's revision then. If it has not changed since, it is removed on publishing. */
  draftRevision: string
  /** The published revision that it was meant to replace, or nothing if there was none. */
  liveRevision?: string
  /** Why it could not be published. It is not tried again. */
  problem?: string
}

/** A post for which no date was chosen keeps the one that it has, or is dated as it goes live. */
export function datingOf(next: unknown, live: unknown, at: Date): {publishedAt?: string} {
  if (stringAt(next, '_type') !== 'post' || valueAt(next, 'publishedAt')) return {}
  const publishedAt = live ? stringAt(live, 'publishedAt') : at.toISOString()
  return publishedAt ? {publishedAt} : {}
}
