import type {Logger} from 'pino'
import {isRecord} from '../documents/document.ts'

/** SQLITE_FULL, then what SQLite makes of a quota or a limit on file size, in its log or its index. */
const SQLITE_CODES: unknown[] = [13, 778, 4618, 4874]
const SYSTEM_CODES: unknown[] = ['ENOSPC', 'EDQUOT', 'EFBIG']

export const DISK_FULL = 'The disk is full or refuses writes.'

export const isOutOfRoom = (error: unknown): boolean =>
  isRecord(error) &&
  (SQLITE_CODES.includes(error.errcode) ||
    SYSTEM_CODES.includes(error.code) ||
    isOutOfRoom(error.cause))

/** A full disk is no fault in the code, and needs no stack trace. */
export function logFailure(log: Logger, error: unknown, what: string) {
  if (isOutOfRoom(error)) log.error(`${what}. ${DISK_FULL}`)
  else log.error({err: error}, what)
}

/** For a write at start that pages can be served without. */
export function unlessFull<T>(log: Logger, what: string, write: () => T): T | undefined {
  try {
    return write()
  } catch (error) {
    if (!isOutOfRoom(error)) throw error
    logFailure(log, error, what)
    return undefined
  }
}
