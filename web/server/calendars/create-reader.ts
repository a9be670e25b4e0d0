import type {Logger} from 'pino'
import {startThread} from '../base/threads/start-thread.ts'
import {download} from './download.ts'
import {isPublicAddress} from './public-address.ts'
import type {readBusyTimes, Reading, ToRead} from './reading/busy-times.ts'
import {Unreadable} from './unreadable.ts'

export interface ReaderOptions {
  allowsPrivate: boolean
  /** The built `calendar-thread.ts`. Run from source there is none, and this thread reads. */
  script?: string
  log: Logger
}

type Methods = {readBusyTimes: typeof readBusyTimes}

/** Turns an address into busy times. Its thread starts with the first calendar, and after a crash. */
export function createReader({allowsPrivate, script, log}: ReaderOptions, signal: AbortSignal) {
  const mayConnect = allowsPrivate ? () => true : isPublicAddress
  let thread: ReturnType<typeof startThread<Methods>> | undefined

  async function parse(source: ToRead) {
    if (!script) return (await import('./reading/busy-times.ts')).readBusyTimes(source)
    if (!thread) {
      thread = startThread<Methods>(script, {})
      void thread.ended.then((error) => {
        thread = undefined
        log.error({err: error}, 'The thread that reads calendars crashed')
      })
    }
    return thread.call('readBusyTimes', source)
  }

  return async (address: unknown, wanted: Omit<ToRead, 'file'>): Promise<Reading> => {
    try {
      return await parse({...wanted, file: await download(address, {mayConnect, signal})})
    } catch (error) {
      const isKnown = error instanceof Unreadable
      return {problem: isKnown ? error.message : 'The server failed while reading the calendar.'}
    }
  }
}
