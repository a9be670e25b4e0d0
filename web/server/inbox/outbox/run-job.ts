import type {Job} from '../../../../schemas/inbox/documents.ts'
import {dismiss, update} from '../../../../schemas/inbox/mutations.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {commit} from '../../base/commit.ts'
import type {JobOptions} from '../../base/store.ts'
import {Undelivered, type Channel} from '../records/channel.ts'
import {isStillWanted, loadParcel} from './parcel.ts'
import {mailAhead} from './turns.ts'

const MINUTE = 60_000
/** Longer than any channel's time-outs, so that no other process takes a job that is being sent. */
const LEASE_MS = 2 * MINUTE
/** With the delays below, a little over three days. */
const MOST_ATTEMPTS = 80

const delayAfter = (attempts: number) => Math.min(60 * MINUTE, (MINUTE / 2) * 2 ** (attempts - 1))

const unchanged = ({problem, retryAt}: Job) => ({
  ...(problem && {problem}),
  ...(retryAt && {retryAt}),
})

async function attempt(
  job: Job,
  channel: Channel | undefined,
  options: JobOptions,
): Promise<UnknownRecord> {
  const {client, now, log} = options
  const attempts = job.attempts + 1
  try {
    const parcel = await loadParcel(client, job)
    if (parcel.lead?.status === 'spam') return unchanged(job)
    if (!channel || !isStillWanted(parcel, now()))
      return {state: 'skipped', finishedAt: now().toISOString()}
    const ahead = await mailAhead(parcel, options)
    if (ahead) return {after: ahead._id}
    await channel(parcel)
    return {state: 'sent', attempts, finishedAt: now().toISOString()}
  } catch (error) {
    // The reason may quote an address, so it is kept with the job, where erasing reaches it.
    log.warn(`${job._id} was not sent. The Inbox says why.`)
    const problem = (error instanceof Error ? error.message : String(error)).slice(0, 500)
    const {isFinal, reached = []} = error instanceof Undelivered ? error : {}
    const failure = {attempts, problem, reached: [...(job.reached ?? []), ...reached]}
    if (isFinal || attempts >= MOST_ATTEMPTS) return {...failure, state: 'failed'}
    return {...failure, retryAt: new Date(now().getTime() + delayAfter(attempts)).toISOString()}
  }
}

/** Leases a job by its revision, so that of several processes one sends it, and records the result. */
export async function runJob(job: Job, channel: Channel | undefined, options: JobOptions) {
  const {client, now} = options
  const leasedUntil = new Date(now().getTime() + LEASE_MS).toISOString()
  if (!(await commit(client, [update(job, {leasedUntil})]))) return
  const set = await attempt(job, channel, options)
  if (job.withdrawal && set.state) {
    await commit(client, dismiss(job, now()))
    return
  }
  const unset = ['leasedUntil', 'retryAt', 'problem', 'after'].filter((field) => !(field in set))
  // By query, which matches nothing if the person was erased in the meantime.
  await client.mutate([{patch: {query: '*[_id == $id]', params: {id: job._id}, set, unset}}], {
    returnDocuments: false,
  })
}
