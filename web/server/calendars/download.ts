import {lookup} from 'node:dns'
import {get as httpGet, type IncomingMessage} from 'node:http'
import {get as httpsGet} from 'node:https'
import {isIP, type LookupFunction} from 'node:net'
import {pipeline, type Readable} from 'node:stream'
import {createGunzip} from 'node:zlib'
import {calendarUrlOf} from '../../../schemas/calendars/address.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {Unreadable} from './unreadable.ts'

const LIMITS = {seconds: 20, megabytes: 20, redirects: 5}
const REDIRECTS = [301, 302, 303, 307, 308]
const HEADERS = {
  accept: 'text/calendar, */*',
  'accept-encoding': 'gzip',
  'user-agent': 'Pagewright',
}
const PRIVATE =
  'The address leads to a private network, which the server reads only with CALENDARS_ALLOW_PRIVATE=true.'

export interface DownloadOptions extends Partial<typeof LIMITS> {
  /** Asked about each IP address before it is connected to. */
  mayConnect: (address: string) => boolean
  signal?: AbortSignal
}

/** The socket gets the very addresses that were checked, so a name cannot change its answer between. */
const checkedLookup =
  (mayConnect: DownloadOptions['mayConnect']): LookupFunction =>
  (name, options, answer) =>
    lookup(name, options, (error, found, family) => {
      if (error) return answer(error, '')
      const addresses = typeof found === 'string' ? [found] : found.map(({address}) => address)
      if (addresses.every(mayConnect)) answer(null, found, family)
      else answer(new Unreadable(PRIVATE), '')
    })

function open(url: URL, mayConnect: DownloadOptions['mayConnect'], signal: AbortSignal) {
  // A socket looks up only names.
  const literal = url.hostname.replace(/^\[|\]$/g, '')
  if (isIP(literal) && !mayConnect(literal)) throw new Unreadable(PRIVATE)
  const get = url.protocol === 'https:' ? httpsGet : httpGet
  // With no agent there is no proxy, and no socket that was opened for someone else.
  const options = {agent: false, headers: HEADERS, lookup: checkedLookup(mayConnect), signal}
  return new Promise<IncomingMessage>((resolve, reject) => {
    get(url, options, resolve).on('error', reject)
  })
}

function nextAfter(url: URL, location: string) {
  const next = calendarUrlOf(URL.parse(location, url.href)?.href)
  if (!next) throw new Unreadable('The address redirects to something that is not a web address.')
  if (url.protocol === 'https:' && next.protocol !== 'https:')
    throw new Unreadable('The address redirects to one that is not encrypted.')
  return next
}

async function bodyOf(response: IncomingMessage, megabytes: number) {
  const isPacked = response.headers['content-encoding'] === 'gzip'
  // A failure reaches the loop below through the last stream.
  const body: Readable = isPacked ? pipeline(response, createGunzip(), () => {}) : response
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.length
    if (size > megabytes * 2 ** 20)
      throw new Unreadable(`The calendar is larger than ${megabytes} MB.`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

const refusalOf = (status: number) =>
  [401, 403, 404, 410].includes(status)
    ? `The provider answered ${status}: the address is wrong, or has been reset.`
    : `The provider answered ${status}.`

/** Fails only with `Unreadable`, since Node's own errors name the address. */
export async function download(address: unknown, options: DownloadOptions): Promise<Uint8Array> {
  const {seconds, megabytes, redirects, mayConnect, signal: stopped} = {...LIMITS, ...options}
  const late = AbortSignal.timeout(seconds * 1000)
  const signal = AbortSignal.any(stopped ? [late, stopped] : [late])
  let url = calendarUrlOf(address)
  if (!url) throw new Unreadable('The address does not start with https:// or webcal://.')
  try {
    for (let followed = 0; followed <= redirects; followed++) {
      const response = await open(url, mayConnect, signal)
      const {statusCode = 0, headers} = response
      if (statusCode === 200) return await bodyOf(response, megabytes)
      response.destroy()
      if (!REDIRECTS.includes(statusCode) || !headers.location)
        throw new Unreadable(refusalOf(statusCode))
      url = nextAfter(url, headers.location)
    }
    throw new Unreadable(`The address redirects more than ${redirects} times.`)
  } catch (error) {
    if (error instanceof Unreadable) throw error
    if (late.aborted) throw new Unreadable(`The provider took more than ${seconds} seconds.`)
    const code = stringAt(error, 'code')
    throw new Unreadable(`The connection to the provider failed${code ? ` (${code})` : ''}.`)
  }
}
