import type {Job} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {JOBS, NOT_ABOUT_SPAM} from '../../../../schemas/inbox/outbox.ts'
import type {JobOptions} from '../../base/store.ts'
import {isStaffMail} from '../mail/staff-letters.ts'
import type {Parcel} from '../records/channel.ts'
import {isStillWanted, loadParcel} from './parcel.ts'

export const AS_WRITTEN = 'order(_createdAt asc, dueAt asc, coalesce(sequence, -1) asc, _id asc)'

const UNSENT = `state == "waiting" && ${NOT_ABOUT_SPAM}`

/** True of a job that waits for no earlier one. */
export const HAS_ITS_TURN = `{"_ref": after}->{"unsent": ${UNSENT}}.unsent != true`

const QUEUE_QUERY = `{
  "own": *[_type in ["lead", "subscriber"] && ${IS_PRIVATE} && lower(email) == lower($email)]._id
} {
  "queue": *[${JOBS} && about in ^.own && channel == "mail" && dueAt <= $now && ${UNSENT}] | ${AS_WRITTEN}
}.queue`

/** The mail that must go before this one: to the same visitor, or to staff about the same lead. */
export async function mailAhead({job, lead, subscriber}: Parcel, {client, now}: JobOptions) {
  const email = (lead ?? subscriber)?.email
  if (job.channel !== 'mail' || !email) return undefined
  const queue = await client.fetch<Job[]>(QUEUE_QUERY, {email, now: now().toISOString()})
  const sharesReader = ({task, about}: Job) =>
    isStaffMail(job.task) ? isStaffMail(task) && about === job.about : !isStaffMail(task)
  const place = queue.findIndex(({_id}) => _id === job._id)
  for (const earlier of queue.slice(0, Math.max(0, place)).filter(sharesReader)) {
    if (isStillWanted(await loadParcel(client, earlier), now())) return earlier
  }
  return undefined
}
