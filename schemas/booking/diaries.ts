// What holds each host's time, and the office's. A seat can only be had from what was read here.
import {BUSY_TYPE} from '../calendars/documents.ts'
import type {Booking} from '../inbox/documents.ts'
import {diaryIdOf, IS_PRIVATE} from '../inbox/ids.ts'
import {update, type Mutation} from '../inbox/mutations.ts'
import {instantOf} from '../rules/dates.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {LONGEST_BUFFER, LONGEST_MINUTES, MINUTE} from './defaults.ts'
import {lengthOf, type Schedule} from './schedule.ts'

/** One query, so that a diary's revision is never newer than the claims that were read with it. */
export const DIARIES_QUERY = `{
  "diaries": *[_type == "pagewright.diary" && ${IS_PRIVATE}] {_id, _rev, claims},
  "claims": *[_type == "slotClaim" && ${IS_PRIVATE} && startsAt >= $from] {
    booking, appointment, host, startsAt, minutes, buffer
  },
  "calendars": *[_type == "${BUSY_TYPE}" && ${IS_PRIVATE}] {host, busy, goodUntil},
  "hosts": *[_type == "host" && ${IS_PRIVATE}]._id,
  "teams": *[_type in ["appointment", "bookingSettings"] && _id in path("*")] {_id, "hosts": hosts[]._ref}
}`

/** Finds every claim that reaches `from` or lies after it. */
export const diariesParams = (from: Date) => ({
  from: new Date(from.getTime() - (LONGEST_MINUTES + LONGEST_BUFFER) * MINUTE).toISOString(),
})

interface Span {
  from: number
  to: number
}

const instantAt = (stored: unknown, field: string) => instantOf(valueAt(stored, field))

function spanOf(timed: unknown): Span {
  const from = instantAt(timed, 'startsAt')
  return {from, to: from + lengthOf(timed).minutes * MINUTE}
}

const isNear = ({from, to}: Span, start: number, minutes: number, gap: number) =>
  from < start + (minutes + gap) * MINUTE && start < to + gap * MINUTE

interface Claim extends Span {
  buffer: number
  booking: string
  appointment?: string
  /** As it was booked. */
  host?: string
  /** Whose time it takes now. */
  holder?: string
}

const clashes = (
  claim: Claim,
  start: number,
  {minutes, buffer}: {minutes: number; buffer: number},
) => isNear(claim, start, minutes, Math.max(buffer, claim.buffer))

/** What was booked with no host, or with one who has been deleted, falls to the first of its kind's who is free. */
function withHolders(claims: Claim[], stored: unknown): Claim[] {
  const isHost = (id: unknown): id is string => listAt(stored, 'hosts').includes(id)
  const held = claims
    .filter(({host}) => isHost(host))
    .map((each): Claim => ({...each, holder: each.host}))
  for (const claim of claims
    .filter(({host}) => !isHost(host))
    .toSorted((a, b) => a.from - b.from)) {
    const kind = claim.appointment ?? SINGLETON_IDS.bookingSettings
    const team = listAt(
      listAt(stored, 'teams').find((each) => valueAt(each, '_id') === kind),
      'hosts',
    ).filter(isHost)
    const length = {minutes: (claim.to - claim.from) / MINUTE, buffer: claim.buffer}
    const isFree = (id: string) =>
      !held.some((each) => each.holder === id && clashes(each, claim.from, length))
    held.push({...claim, holder: team.find(isFree) ?? team[0]})
  }
  return held
}

export type Diaries = ReturnType<typeof diariesOf>

/** From the result of DIARIES_QUERY. A booking that is being moved is never in its own way. */
export function diariesOf(stored: unknown, now: Date, moving?: Booking) {
  const claims = listAt(stored, 'claims').map((claim) => ({
    ...spanOf(claim),
    buffer: lengthOf(claim).buffer,
    booking: stringAt(claim, 'booking') ?? '',
    appointment: stringAt(claim, 'appointment'),
    host: stringAt(claim, 'host'),
  }))
  return {
    revisions: listAt(stored, 'diaries'),
    claims: withHolders(
      claims.filter(({booking}) => booking !== moving?._id),
      stored,
    ),
    calendars: listAt(stored, 'calendars').map((calendar) => ({
      host: stringAt(calendar, 'host'),
      isKnown: instantAt(calendar, 'goodUntil') >= now.getTime(),
      busy: listAt(calendar, 'busy').map((each) => ({
        from: instantAt(each, 'from'),
        to: instantAt(each, 'to'),
      })),
    })),
  }
}

export const NO_DIARIES = diariesOf(undefined, new Date(0))

/** Staff may overrule a host's own calendar, but never a claim. */
export const claimsAlone = (diaries: Diaries): Diaries => ({...diaries, calendars: []})

/** By overlap, since lengths differ, and a claim may date from before staff changed the times. */
function claimsNear(start: number, schedule: Schedule, {claims}: Diaries) {
  const {hosts, appointment} = schedule
  // A kind that has lost its hosts still holds what was booked with them.
  const isShared = ({host, holder, appointment: its}: Claim) =>
    hosts.length === 0 ? !host || its === appointment : hosts.some(({id}) => id === holder)
  return claims.filter((claim) => clashes(claim, start, schedule) && isShared(claim))
}

/** The hosts who could take it. For a kind with none, `undefined` stands for the office. */
export function freeAt(start: number, schedule: Schedule, diaries: Diaries) {
  const {hosts, minutes, buffer} = schedule
  const near = claimsNear(start, schedule, diaries)
  if (hosts.length === 0) return near.length === 0 ? [undefined] : []
  const isBusy = (id: string) =>
    diaries.calendars.some(
      ({host, isKnown, busy}) =>
        host === id && (!isKnown || busy.some((span) => isNear(span, start, minutes, buffer))),
    )
  return hosts.filter(({id}) => !near.some(({holder}) => holder === id) && !isBusy(id))
}

/** The id of a booking that stands in the way. */
export const rivalAt = (startsAt: string, schedule: Schedule, diaries: Diaries) =>
  claimsNear(Date.parse(startsAt), schedule, diaries)[0]?.booking

/** A time that was found free, and with whom. */
export interface Seat {
  startsAt: string
  host?: string
  hostName?: string
  /** Fails, with its whole transaction, if that diary has gained a claim since it was read. */
  guard: Mutation
}

function guardOf(host: string | undefined, {revisions}: Diaries): Mutation {
  const _id = diaryIdOf(host)
  const diary = revisions.find((each) => valueAt(each, '_id') === _id)
  const _rev = stringAt(diary, '_rev')
  return _rev
    ? update({_id, _rev}, {claims: (Number(valueAt(diary, 'claims')) || 0) + 1})
    : {create: {_id, _type: 'pagewright.diary', claims: 1}}
}

/** With the free host who has the fewest bookings. Nothing if nobody is free. */
export function seatAt(startsAt: string, schedule: Schedule, diaries: Diaries): Seat | undefined {
  const loadOf = (id?: string) => diaries.claims.filter(({holder}) => holder === id).length
  const free = freeAt(Date.parse(startsAt), schedule, diaries)
  if (free.length === 0) return undefined
  const [host] = free.toSorted((a, b) => loadOf(a?.id) - loadOf(b?.id))
  return {startsAt, host: host?.id, hostName: host?.name, guard: guardOf(host?.id, diaries)}
}

export const seatForStaff = (startsAt: string, schedule: Schedule, diaries: Diaries) =>
  seatAt(startsAt, schedule, diaries) ?? seatAt(startsAt, schedule, claimsAlone(diaries))
