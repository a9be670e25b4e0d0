import {hash, randomUUID} from 'node:crypto'
import {lookup} from 'node:dns/promises'
import {existsSync} from 'node:fs'
import {mkdir, rename, rm} from 'node:fs/promises'
import {join} from 'node:path'
import ipaddr from 'ipaddr.js'
import {statusOf} from '../../../../schemas/rules/store-errors.ts'
import {saveReply} from '../../files/save-reply.ts'
import {PASSING_STATUSES} from '../../store/retry.ts'

const [REPLY_MS, WHOLE_MS] = [20_000, 300_000]
const MOST_REDIRECTS = 5
const MOST_FAILURES_IN_A_ROW = 8
/** A shared host answers 500 when it is merely busy. */
const PATIENCE = {retries: 3, statuses: [...PASSING_STATUSES, 408, 500]}

/** The host answered, so this says nothing about its other files. */
class Unwanted extends Error {}

/** What is fetched gets published, so the old site may not send us on into this machine's network. */
async function checkHost(url: URL, first: URL) {
  if (!/^https?:$/.test(url.protocol)) throw new Unwanted(`it redirects to ${url.protocol}`)
  const found = await lookup(url.hostname.replace(/^\[|\]$/g, ''), {all: true})
  const ranges = found.map(({address}) => ipaddr.process(address).range())
  const isAllowed = (range: string) =>
    range === 'unicast' || (url.hostname === first.hostname && range !== 'linkLocal')
  if (!ranges.every(isAllowed)) throw new Unwanted(`it leads to ${url.host}, a private address`)
}

async function send(url: URL) {
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(new Error(`${url.host} does not answer`)), REPLY_MS)
  const signal = AbortSignal.any([silence.signal, AbortSignal.timeout(WHOLE_MS)])
  const headers = {'user-agent': 'Pagewright import'}
  return fetch(url, {signal, headers, redirect: 'manual'}).finally(() => clearTimeout(timer))
}

async function request(first: URL) {
  for (let [url, hops] = [first, 0]; hops <= MOST_REDIRECTS; hops++) {
    await checkHost(url, first)
    const reply = await send(url)
    const next = reply.status >= 300 && reply.status < 400 && reply.headers.get('location')
    const isPage = reply.ok && reply.headers.get('content-type')?.startsWith('text/html')
    if (reply.ok && !isPage) return reply
    await reply.body?.cancel()
    if (isPage) throw new Unwanted('the old site answers with a web page')
    if (!next) return reply
    url = new URL(next, url)
  }
  throw new Unwanted('it redirects without end')
}

/** Fetches into a folder, where a whole file is found again by the next run. */
export function createDownloader(folder: string, mostBytes: number) {
  const failures = new Map<string, number>()

  return async function download(address: string) {
    const [url, path] = [new URL(address), join(folder, hash('sha1', address))]
    if (existsSync(path)) return path
    const failed = () => failures.get(url.origin) ?? 0
    if (failed() >= MOST_FAILURES_IN_A_ROW) throw new Error(`${url.host} keeps failing`)
    const part = `${path}.${randomUUID()}`
    await mkdir(folder, {recursive: true})
    try {
      await saveReply(() => request(url), part, mostBytes, PATIENCE)
      await rename(part, path)
      failures.delete(url.origin)
      return path
    } catch (error) {
      const status = statusOf(error)
      const isAnswer =
        error instanceof Unwanted ||
        (status >= 400 && !PATIENCE.statuses.includes(status)) ||
        String(error).includes('larger than')
      failures.set(url.origin, isAnswer ? 0 : failed() + 1)
      await rm(part, {force: true})
      throw error
    }
  }
}
