import type {Mutation} from '../inbox/mutations.ts'
import {BUSY_TYPE, busyIdOf, CALENDAR_TYPE, calendarIdOf, FEED_TYPE, feedIdOf} from './documents.ts'

/** A copy that has run out already, so the host has no slots until their calendar is read. */
export const unreadCopy = (host: string) => ({
  _id: busyIdOf(host),
  _type: BUSY_TYPE,
  host,
  busy: [],
  goodUntil: new Date(0).toISOString(),
})

export const erase = (id: string): Mutation => ({delete: {id, purge: true}})

export const setCalendar = (host: string, address: string): Mutation[] => [
  {
    createOrReplace: {
      _id: calendarIdOf(host),
      _type: CALENDAR_TYPE,
      host,
      secretAddress: address.trim(),
    },
  },
  {createOrReplace: unreadCopy(host)},
]

export const removeCalendar = (host: string) => [calendarIdOf(host), busyIdOf(host)].map(erase)

const feed = (host: string, token: string) => ({_id: feedIdOf(host), _type: FEED_TYPE, host, token})

/** Leaves alone an address that someone else has just made, and may have passed on. */
export const createFeed = (host: string, token: string): Mutation[] => [
  {createIfNotExists: feed(host, token)},
]

export const replaceFeed = (host: string, token: string): Mutation[] => [
  {createOrReplace: feed(host, token)},
]

export const revokeFeed = (host: string) => [erase(feedIdOf(host))]
