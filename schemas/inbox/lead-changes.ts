import type {Schedule} from '../booking/schedule.ts'
import {oneBusinessDayAfter} from '../booking/slots.ts'
import type {Job, Lead} from './documents.ts'
import {enqueue, resend, type Mutation} from './mutations.ts'

const HOUR = 3_600_000

type Entry = NonNullable<Lead['thread']>[number] & {_key: string}

/** What follows from any lead that is not spam. A request's reminder comes before its time does. */
export function followUp(
  lead: Pick<Lead, '_id' | 'email' | 'answers' | 'download'>,
  schedule: Schedule,
  now: Date,
  {startsAt, hasHooks}: {startsAt?: string; hasHooks: boolean},
): Mutation[] {
  const lastChance = startsAt
    ? Math.max(now.getTime() + HOUR, Date.parse(startsAt) - 2 * HOUR)
    : Infinity
  const nudgeAt = new Date(Math.min(oneBusinessDayAfter(now, schedule).getTime(), lastChance))
  const leadId = lead._id
  const canBeReached = lead.email || lead.answers?.some(({kind}) => kind === 'phone')
  return [
    enqueue('staffLead', leadId, now),
    // Someone who asked for a file has had their answer.
    ...(canBeReached && !lead.download ? [enqueue('staffNudge', leadId, nudgeAt)] : []),
    enqueue('backend', leadId, now),
    enqueue('webhook', leadId, now),
    ...(hasHooks ? [enqueue('hook', leadId, now)] : []),
  ]
}

export const setStatus = (lead: Lead, status: Lead['status']): Mutation[] => [
  {patch: {id: lead._id, set: {status}}},
]

/** Answering a new lead makes it replied. Won and lost stay as they are. */
export const markAnswered = (lead: Lead) =>
  lead.status === 'new' ? setStatus(lead, 'replied') : []

export function addToThread(lead: Lead, entry: Entry): Mutation[] {
  const insert = {after: 'thread[-1]', items: [{_type: 'entry', ...entry}]}
  const added = {patch: {id: lead._id, setIfMissing: {thread: []}, insert}}
  if (entry.kind === 'note') return [added]
  return [
    added,
    ...markAnswered(lead),
    enqueue('reply', lead._id, new Date(entry.at), {entry: entry._key}),
  ]
}

/** Mail that could not reach the old address goes to the new one. */
export const correctAddress = (
  lead: Pick<Lead, '_id'>,
  email: string,
  stuck: Job[],
  now: Date,
): Mutation[] => [
  {patch: {id: lead._id, set: {email}}},
  ...stuck.flatMap((job) => resend(job, now)),
]
