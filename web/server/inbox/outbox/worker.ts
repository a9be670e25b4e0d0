import type {Job} from '../../../../schemas/inbox/documents.ts'
import {dismiss, update} from '../../../../schemas/inbox/mutations.ts'
import {JOBS, NOT_ABOUT_SPAM} from '../../../../schemas/inbox/outbox.ts'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {commit} from '../../base/commit.ts'
import type {JobOptions} from '../../base/store.ts'
import type {Channel} from '../records/channel.ts'
import {runJob} from './run-job.ts'
import {AS_WRITTEN, HAS_ITS_TURN} from './turns.ts'

const CHANNELS = ['mail', 'backend', 'webhook', 'hook'] as const
const KEEP_FINISHED_MS = 30 * 24 * 3_600_000
const LOOK_AGAIN_MS = 60_000
const NO_SMTP = 'No mail server is set up. This is sent once the site is started with SMTP_URL.'

const DUE = `${JOBS} && state == "waiting" && dueAt <= $now && problem != $parked
  && coalesce(leasedUntil, "") <= $now && (coalesce(retryAt, "") <= $now || _updatedAt < $startedAt)
  && ${NOT_ABOUT_SPAM} && ${HAS_ITS_TURN}`

const DUE_QUERY = `*[${DUE} && channel == $channel] | ${AS_WRITTEN} [0...20]`

const nextOf = (field: string) =>
  `*[${JOBS} && state == "waiting" && ${field} > $now] | order(${field} asc) [0].${field}`

const OUTLOOK_QUERY = `{
  "due": array::unique(*[${DUE}].channel),
  "moments": array::compact([${['dueAt', 'retryAt', 'leasedUntil'].map(nextOf).join(', ')}])
}`

interface Outlook {
  due: string[]
  moments: string[]
}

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

  /** Starts on what is due, with one request if nothing is. Returns the time until it should look again. */
  async function look(): Promise<number> {
    try {
      const {due, moments} = await client.fetch<Outlook>(OUTLOOK_QUERY, dueNow())
      for (const channel of CHANNELS) if (due.includes(channel)) wake(channel)
      const waits = moments.map((moment) => (instantOf(moment) || Infinity) - now().getTime())
      // If the store fails a lane, no change is reported that would wake it again.
      return Math.min(due.length > 0 ? LOOK_AGAIN_MS : Infinity, ...waits)
    } catch (error) {
      report(error)
      return LOOK_AGAIN_MS
    }
  }

  return {
    look,
    /** Resolves once everything that is due has been tried. */
    async run() {
      await look()
      await Promise.all(lanes.values())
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
