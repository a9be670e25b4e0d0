import {RateLimiterMemory} from 'rate-limiter-flexible'
import {deleteIfUnchanged, enqueue} from '../../../schemas/inbox/mutations.ts'
import {
  isOpen,
  lastWordOf,
  readReview,
  REVIEW_PREFIX,
  REVIEWS,
  type Review,
} from '../../../schemas/publishing/review.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {commit} from '../base/commit.ts'
import type {JobOptions} from '../base/store.ts'

const RETRY_MS = 30_000
/** Well within the time for which a job that was sent is kept, and so is not made again. */
const NEWS_MS = 7 * 24 * 3_600_000
const KEPT_MS = 30 * 24 * 3_600_000

/** A contributor can write any number of requests, and visitors' mail would wait behind theirs. */
const MAILS = {points: 60, duration: 3600}

/**
 * Has each request and answer mailed, and ends a request whose draft was published or discarded by
 * other means, which would otherwise come back with the next draft.
 */
export function startReviews({client, now, log}: JobOptions, sendsMail: boolean) {
  let told = new Set<string>()
  let watched = new Set<string>()
  let running = Promise.resolve()
  let timer: ReturnType<typeof setTimeout> | undefined
  let isQueued = false
  let stopped = false
  const mails = new RateLimiterMemory(MAILS)

  async function tellOf({_id, turn}: Review) {
    if ((await mails.get('all'))?.remainingPoints === 0)
      log.warn(`${_id} is not mailed: there have been ${MAILS.points} such mails within an hour.`)
    else if (await commit(client, [enqueue('review', _id, now(), {entry: turn})]))
      await mails.penalty('all')
  }

  async function attendTo(review: Review, hasDraft: boolean) {
    const age = now().getTime() - instantOf(lastWordOf(review).at)
    if (isOpen(review) ? !hasDraft : age > KEPT_MS) await commit(client, deleteIfUnchanged(review))
    else if (sendsMail && Math.abs(age) < NEWS_MS && !told.has(review.turn)) await tellOf(review)
  }

  async function pass() {
    isQueued = false
    if (stopped) return
    const stored = await client.fetch<unknown[]>(`*[${REVIEWS}]`, {}, {perspective: 'raw'})
    const reviews = stored.flatMap((each) => readReview(each) ?? [])
    watched = new Set(reviews.filter(isOpen).map(({document}) => document))
    // By id, which unlike a query is never behind.
    const ids = [...watched].map((id) => `drafts.${id}`)
    const drafts = ids.length > 0 ? await client.getDocuments(ids) : []
    const present = new Set(drafts.map((draft) => draft && publishedIdOf(draft._id)))
    for (const review of reviews) await attendTo(review, present.has(review.document))
    told = new Set(reviews.map(({turn}) => turn))
  }

  function wake() {
    if (isQueued) return
    isQueued = true
    running = running.then(pass).catch((error: unknown) => {
      log.error(`Requests for review could not be attended to: ${String(error)}`)
      clearTimeout(timer)
      timer = setTimeout(wake, RETRY_MS)
    })
  }

  wake()
  return {
    documentsChanged: (ids: readonly string[]) => {
      if (ids.some((id) => id.startsWith(REVIEW_PREFIX) || watched.has(publishedIdOf(id)))) wake()
    },
    anythingChanged: wake,
    async stop() {
      stopped = true
      await running
      clearTimeout(timer)
    },
  }
}
