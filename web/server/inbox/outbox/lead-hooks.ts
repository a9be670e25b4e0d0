import {setTimeout as sleep} from 'node:timers/promises'
import type {Choice} from '../../../../schemas/forms/spec.ts'
import {RELEASED_FIELDS} from '../../../../schemas/forms/standard-forms.ts'
import {answersOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Lead} from '../../../../schemas/inbox/documents.ts'
import {inboxPath, keyOf} from '../../../../schemas/inbox/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {
  hookContextOf,
  type ArrivedLead,
  type HookContext,
  type ServerHooks,
} from '../../base/hooks.ts'
import {Undelivered, type Channel} from '../records/channel.ts'

/** Well within a job's lease. */
const TIMEOUT_MS = 20_000

export type HookOptions = HookContext & {model: {hooks: ServerHooks[]}}

/** Those that a lead of its type has always had, filled in or not. */
export const fieldsOf = (lead: Pick<Lead, 'formType'>) =>
  Object.fromEntries(
    RELEASED_FIELDS[lead.formType].map((name) => [name, stringAt(lead, name) ?? '']),
  )

/** Each answer with its label, for other systems. */
export const answersFor = (lead: Lead, choices?: Choice[]) =>
  answersOf(lead, choices).map(({name, label, values = [], text}) => ({name, label, values, text}))

async function inTime(work: () => unknown) {
  const waiting = new AbortController()
  const late = sleep(TIMEOUT_MS, undefined, waiting).then(() => {
    throw new Error(`It did not finish in ${TIMEOUT_MS / 1000} seconds.`)
  })
  await Promise.race([Promise.try(work), late]).finally(() => waiting.abort())
}

/** Runs each `onLead` but those in `reached`, which have had this lead. It throws if any does. */
export async function runLeadHooks(
  lead: ArrivedLead,
  options: HookOptions,
  reached: string[] = [],
) {
  const waiting = options.model.hooks.flatMap(({onLead}, index) =>
    onLead && !reached.includes(String(index)) ? {onLead, name: String(index)} : [],
  )
  const results = await Promise.allSettled(
    waiting.map(({onLead}) => inTime(() => onLead(lead, hookContextOf(options)))),
  )
  const failure = results.find((result) => result.status === 'rejected')
  if (!failure) return
  const done = waiting.filter((_, index) => results[index]?.status === 'fulfilled')
  const reason = stringAt(failure.reason, 'message') ?? String(failure.reason)
  throw new Undelivered(
    `onLead failed: ${reason}`,
    false,
    done.map(({name}) => name),
  )
}

export const hookChannel =
  (options: HookOptions): Channel =>
  async ({job, lead, booking}) => {
    if (!lead) return
    const {_id, formType, receivedAt} = lead
    const url = options.siteUrl + inboxPath(_id)
    const answers = answersFor(lead)
    const own = Object.fromEntries(answers.map(({name, values}) => [name, values.join(', ')]))
    const fields = {...fieldsOf(lead), ...own}
    const arrived = {id: keyOf(_id), formType, form: lead.form, fields, answers, receivedAt, url}
    await runLeadHooks(
      {...arrived, startsAt: booking?.startsAt, language: lead.language},
      options,
      job.reached,
    )
  }
