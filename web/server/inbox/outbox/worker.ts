import type {Job} from '../../../../schemas/inbox/documents.ts'
import {dismiss, update} from '../../../../schemas/inbox/mutations.ts'
import {JOBS, NOT_ABOUT_SPAM} from '../../../../schemas/inbox/outbox.ts'
import {commit} from '../../base/commit.ts'
import type {JobOptions} from '../../base/store.ts'
import type {Channel} from '../records/channel.ts'
import {runJob} from './run-job.ts'
import {AS_WRITTEN, HAS_ITS_TURN} from './turns.ts'

const CHANNELS = ['mail', 'backend', 'webhook'] as const
const KEEP_FINISHED_MS = 30 * 24 * 3_600_000
const NO_SMTP = 'No mail server is set up. This is sent once the site is started with SMTP_URL.'

const DUE = `${JOBS} && state == "waiting" && dueAt <= $now && problem != $parked
  && coalesce(leasedUntil, "") <= $now && (coalesce(retryAt, "") <= $now || _updatedAt < $startedAt)
  && ${NOT_ABOUT_SPAM} && ${HAS_ITS_TURN}`

const DUE_QUERY = `*[${DUE} && channel == $channel] | ${AS_WRITTEN} [0...20]`

const ANY_DUE_QUERY = `defined(*[${DUE}][0]._id)`

const EXPIRED_QUERY = `*[${JOBS} && finishedAt < $before && task != "reply"][0...1000]`

export type Channels = Partial<Record<Job['channel'], Channel>>

/** Works through the outbox. Each channel has its own lane, so a slow webhook delays no mail. */
export function createWorker(channels: Channels, options: JobOptions) {
  const {client, now, log} = options
  // A restart often follows a repair, so whatever failed before it is tried again at once.
  const startedAt = now().toISOString()
  const lanes = new Map<string, Promise<void>>()
  const queued = new Set<string>()
  let stopped = false

  const dueNow = () => ({now: now().toISOString(), startedAt, parked: channels.mail ? '' : NO_SMTP})

  // An erased person's address is not kept for a mail server that may never come.
  const park = (job: Job) =>
    job.withdrawal ? dismiss(job, now()) : [update(job, {problem: NO_SMTP})]

  async function drain(channel: Job['channel']) {
    // Mail with no server to take it stays in the outbox, saying why. Other deliveries are optional.
    const parks = channel === 'mail' && !channels.mail
    for (let more = true; more;) {
      const jobs = stopped ? [] : await client.fetch<Job[]>(DUE_QUERY, {...dueNow(), channel})
      for (const job of jobs) {
        if (stopped) return
        if (parks) await commit(client, park(job))
        else await runJob(job, channels[channel], options)
      }
      more = jobs.length > 0
    }
  }

  const report = (error: unknown) =>
    log.error(`The outbox could not be read or written: ${String(error)}`)

  function wake(channel: Job['channel']) {
    if (queued.has(channel)) return
    queued.add(channel)
    const previous = lanes.get(channel) ?? Promise.resolve()
    const turn = previous.then(() => {
      queued.delete(channel)
      return drain(channel)
    })
    lanes.set(channel, turn.catch(report))
  }

  return {
    /** Sends everything that is due. */
    async run() {
      for (const channel of CHANNELS) wake(channel)
      await Promise.all(lanes.values())
    },
    /** The same, with one request where nothing is due. */
    async poll() {
      const isDue = await client.fetch<boolean>(ANY_DUE_QUERY, dueNow()).catch(report)
      if (isDue) CHANNELS.forEach(wake)
    },
    async prune() {
      const params = {before: new Date(now().getTime() - KEEP_FINISHED_MS).toISOString()}
      await client.delete({query: EXPIRED_QUERY, params}, {returnDocuments: false}).catch(report)
    },
    /** Lets the jobs in hand finish. */
    async stop() {
      stopped = true
      await Promise.all(lanes.values())
    },
  }
}
