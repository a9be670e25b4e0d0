import {unreadCopy} from '../../../schemas/calendars/changes.ts'
import {busyIdOf} from '../../../schemas/calendars/documents.ts'
import {update, type Mutation} from '../../../schemas/inbox/mutations.ts'
import {hasErrorType, statusOf} from '../../../schemas/rules/store-errors.ts'
import {keyFor} from '../base/keys.ts'
import type {JobOptions} from '../base/store.ts'
import {afterReading} from './copy-changes.ts'
import {createReader, type ReaderOptions} from './create-reader.ts'
import type {Calendar, Stored, Survey} from './survey.ts'

export type CalendarOptions = Omit<JobOptions, 'model'> & ReaderOptions & {secret: string}

const RECENT_MS = 60_000

export const isLostRace = (error: unknown) =>
  statusOf(error) === 409 || hasErrorType(error, 'documentNotFoundError')

/** Brings one host's copy up to date. Each write names a revision, so any number of processes may. */
export function createRefresher(options: CalendarOptions, stopped: AbortSignal) {
  const {client, secret, now, log} = options
  const read = createReader(options, stopped)
  const latest = new Map<string, {what: string; at: number; done: Promise<void>}>()
  const write = (mutations: Mutation[]) => client.mutate(mutations, {returnDocuments: false})

  /** A copy of another address says nothing of this one, so the host has no slots meanwhile. */
  async function copyFor(host: string, source: string, found: Stored | undefined) {
    if (found?.source === source) return found
    const unread = {...unreadCopy(host), source}
    const {transactionId} = await write(
      found ? [update(found, {source}), {createOrReplace: unread}] : [{create: unread}],
    )
    return {...unread, _rev: transactionId}
  }

  async function renew(calendar: Calendar, source: string, wanted: Survey['wanted'], old?: Stored) {
    const copy = await copyFor(calendar.host, source, old)
    const reading = await read(calendar.secretAddress, wanted)
    const changes = afterReading(copy, reading, now())
    if (changes.length === 0 || stopped.aborted) return
    await write(changes)
    if ('problem' in reading)
      log.warn(`The calendar of ${calendar.host} could not be read. ${reading.problem}`)
  }

  async function refresh(calendar: Calendar, source: string, {copies, wanted}: Survey) {
    const id = busyIdOf(calendar.host)
    try {
      await renew(
        calendar,
        source,
        wanted,
        copies.find(({_id}) => _id === id),
      )
    } catch (error) {
      if (!isLostRace(error)) throw error
      // The winner may have stopped since, or have read the calendar earlier than we did.
      const [current, copy] = await client.getDocuments([calendar._id, id])
      if (current?._rev === calendar._rev) await renew(calendar, source, wanted, copy ?? undefined)
    }
  }

  /** Never fails. Within a minute of the same reading it only waits for that one. */
  return (calendar: Calendar, found: Survey) => {
    const {host, _rev, secretAddress} = calendar
    const what = JSON.stringify([_rev, found.wanted])
    const at = now().getTime()
    const last = latest.get(host)
    if (last?.what === what && at - last.at < RECENT_MS) return last.done
    const source = keyFor(secret, 'calendar', secretAddress)
    const done = refresh(calendar, source, found).catch((error: unknown) => {
      if (isLostRace(error)) return
      latest.delete(host)
      log.error(`The busy times of ${host} could not be stored: ${String(error)}`)
    })
    latest.set(host, {what, at, done})
    return done
  }
}
