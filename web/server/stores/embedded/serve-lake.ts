import {IncomingMessage, type IncomingHttpHeaders} from 'node:http'
import {Socket} from 'node:net'
import type {Duplex} from 'node:stream'
import type {MessagePort} from 'node:worker_threads'
import {exchangeCalls} from '../../base/threads/calls.ts'
import {packJson, packResponse, unpackRequest, type PackedRequest} from './messages.ts'
import {socketOver} from './port-socket.ts'
import {type SendLink} from '../../base/store.ts'

const QUERY_PATH = /^\/lake\/([^/]+)\/data\/query\//

/** What is needed of `studio/lake`, which this folder may not import. */
export interface Lake {
  fetch: (request: Request, peer: {address: string}) => Promise<Response>
  fetchAsSite: (request: Request) => Promise<Response>
  queryAsSite: (version: string, search: Record<string, string>) => Promise<string | Response>
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void
  onCommit: (listener: (ids: readonly string[]) => Promise<void>) => unknown
  userOf: (request: {headers: Headers}) => object | undefined
  setupLink: () => string | undefined
  mailLinksWith: (send: SendLink) => void
  announce: (localUrl: string) => void
  close: () => Promise<void>
}

interface Upgrade {
  url: string | undefined
  method: string | undefined
  headers: IncomingHttpHeaders
  port: MessagePort
}

export type ServerMethods = {
  committed: (ids: readonly string[]) => Promise<void>
  sendLink: SendLink
}

const methodsOf = (lake: Lake, sendLink: SendLink) => ({
  fetch: async ({address, ...request}: PackedRequest & {address: string}) =>
    packResponse(await lake.fetch(unpackRequest(request), {address})),
  async fetchAsSite(request: PackedRequest) {
    const {pathname, searchParams} = new URL(request.url)
    const version = request.body === undefined && QUERY_PATH.exec(pathname)?.[1]
    const reply = await (version
      ? lake.queryAsSite(version, Object.fromEntries(searchParams))
      : lake.fetchAsSite(unpackRequest(request)))
    return typeof reply === 'string' ? packJson(reply) : packResponse(reply)
  },
  upgrade({port, ...head}: Upgrade) {
    const request = Object.assign(new IncomingMessage(new Socket()), head)
    lake.upgrade(request, socketOver(port), Buffer.alloc(0))
  },
  isStaff: (cookie: string) => Boolean(lake.userOf({headers: new Headers({cookie})})),
  setupLink: () => lake.setupLink(),
  mailLinks: () => lake.mailLinksWith(sendLink),
  announce: (localUrl: string) => lake.announce(localUrl),
  close: () => lake.close(),
})

export type LakeMethods = ReturnType<typeof methodsOf>

/** Runs on the store's thread, and answers `startLakeThread` on the server's. */
export function serveLake(port: MessagePort, lake: Lake) {
  const sendLink: SendLink = (mail) => call('sendLink', mail)
  const {call} = exchangeCalls<ServerMethods>(port, methodsOf(lake, sendLink))
  lake.onCommit((ids) => call('committed', ids))
}
