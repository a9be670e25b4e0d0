import {Hono} from 'hono'
import {FEED_TOKEN_BYTES, FEEDS} from '../../../schemas/calendars/documents.ts'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {NO_STORE} from '../base/headers.ts'
import type {JobOptions} from '../base/store.ts'
import {feedOf, type Feed} from './feed.ts'

const PAST_MS = 90 * 86_400_000
const FILE = new RegExp(`^([0-9a-f]{${FEED_TOKEN_BYTES * 2}})\\.ics$`)
const HEADERS = {...NO_STORE, 'x-robots-tag': 'noindex', 'referrer-policy': 'no-referrer'}

const QUERY = `*[_type == "host" && _id == *[${FEEDS} && token == $secret][0].host][0] {
  name,
  "bookings": *[
    _type == "booking" && ${IS_PRIVATE} && host == ^._id &&
    status in ["requested", "confirmed"] && startsAt >= $since
  ] | order(startsAt) {
    _id, _updatedAt, status, startsAt, minutes, sequence, meetingLink, title, place,
    "visitor": *[_id == ^.lead && _type == "lead"][0].name
  }
}`

/** A host's bookings, for whoever holds the address. */
export const feedRoutes = ({client, now, siteUrl}: JobOptions & {siteUrl: string}) =>
  new Hono().get('/my/calendar/:file', async (context) => {
    const [, secret] = FILE.exec(context.req.param('file')) ?? []
    const since = new Date(now().getTime() - PAST_MS).toISOString()
    const feed = secret && (await client.fetch<Feed | null>(QUERY, {secret, since}))
    if (!feed) return context.text('There is no calendar at this address.', 404, HEADERS)
    const headers = {...HEADERS, 'content-type': 'text/calendar; charset=utf-8'}
    return context.body(feedOf(feed, siteUrl), 200, headers)
  })
