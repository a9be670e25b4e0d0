import {BUSY_COPIES, REFRESH_MINUTES} from '../../../schemas/calendars/documents.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {shortMoment} from '../parts/layout.tsx'

/** The projection that `standingOf` reads. */
export const STATUS = 'goodUntil, readAt, problem, "count": count(busy)'
export const WATCH = `(${BUSY_COPIES}) || _type == "host"`

export interface Status {
  goodUntil: unknown
  readAt: unknown
  problem: unknown
  count: number | null
}

/** How a host's calendar stands, and what that means for their slots. */
export function standingOf(status: Status, now: Date): {isTrouble: boolean; text: string} {
  const [readAt, problem] = [stringAt(status, 'readAt'), stringAt(status, 'problem')]
  const holds = instantOf(status.goodUntil) > now.getTime()
  if (problem) {
    const outcome =
      holds && readAt
        ? `The copy from ${shortMoment(readAt)} is used until ${shortMoment(String(status.goodUntil))}. After that, no times are offered with this host.`
        : 'No times are offered with this host until it can be read, or is removed.'
    return {isTrouble: true, text: `The calendar cannot be read. ${problem} ${outcome}`}
  }
  if (!readAt)
    return {
      isTrouble: false,
      text: 'Reading the calendar. Until then, no times are offered with this host.',
    }
  const last = shortMoment(readAt)
  if (!holds)
    return {
      isTrouble: true,
      text: `The server has not read the calendar since ${last}, so no times are offered with this host.`,
    }
  const times = status.count === 1 ? '1 busy time' : `${status.count ?? 0} busy times`
  return {
    isTrouble: false,
    text: `Read on ${last}: ${times}. It is checked for changes every ${REFRESH_MINUTES} minutes, and at each booking.`,
  }
}
