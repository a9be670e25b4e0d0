// A change is a list of mutations, committed as one transaction by the Studio or by the server.
import type {VisitorMail} from '../forms/mail-wording.ts'
import type {UnknownRecord} from '../rules/records.ts'
import type {Job} from './documents.ts'
import {JOB_PREFIX, keyOf} from './ids.ts'

type NewDocument = UnknownRecord & {_id: string; _type: string}

export type Mutation =
  | {create: NewDocument}
  | {createIfNotExists: NewDocument}
  | {createOrReplace: NewDocument}
  | {delete: {id: string; purge?: boolean}}
  | {
      patch: {
        id: string
        ifRevisionID?: string
        set?: UnknownRecord
        setIfMissing?: UnknownRecord
        unset?: string[]
        insert?: {after: string; items: unknown[]}
      }
    }

export type StaffMail =
  | 'staffLead'
  | 'staffNudge'
  | 'staffConfirmed'
  | 'staffMoved'
  | 'staffCancelled'
export type Task = VisitorMail | StaffMail | 'reply' | 'backend' | 'webhook' | 'hook' | 'review'

/** A patch that fails if the document has changed since it was read. */
export const update = (
  {_id, _rev}: {_id: string; _rev: string},
  set: UnknownRecord,
  unset: string[] = [],
): Mutation => ({
  patch: {id: _id, ifRevisionID: _rev, set, ...(unset.length > 0 && {unset})},
})

/** A deletion that fails likewise. */
export const deleteIfUnchanged = (document: {_id: string; _rev: string}): Mutation[] => [
  update(document, {}),
  {delete: {id: document._id}},
]

/** Puts a job in the outbox. Asked twice for the same one, it is there once. */
export function enqueue(
  task: Task,
  about: string,
  dueAt: Date,
  detail: Pick<Job, 'sequence' | 'entry' | 'withdrawal'> = {},
): Mutation {
  const name = [keyOf(about), task, detail.sequence ?? detail.entry].filter(
    (part) => part !== undefined,
  )
  const job: Omit<Job, '_id' | '_rev'> = {
    channel: task === 'backend' || task === 'webhook' || task === 'hook' ? task : 'mail',
    task,
    about,
    state: 'waiting',
    dueAt: dueAt.toISOString(),
    attempts: 0,
    ...detail,
  }
  return {createIfNotExists: {_id: JOB_PREFIX + name.join('-'), _type: 'job', ...job}}
}

export const resend = (job: Job, now: Date): Mutation[] => [
  update(job, {state: 'waiting', attempts: 0, dueAt: now.toISOString()}, [
    'retryAt',
    'problem',
    'finishedAt',
  ]),
]

/** Gives up on a job that has not gone out. */
export const dismiss = (job: Job, now: Date): Mutation[] => [
  job.withdrawal
    ? {delete: {id: job._id, purge: true}}
    : update(job, {state: 'skipped', finishedAt: now.toISOString()}, ['retryAt', 'problem']),
]
