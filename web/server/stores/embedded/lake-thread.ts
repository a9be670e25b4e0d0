import type {IncomingMessage} from 'node:http'
import {pipeline, type Duplex} from 'node:stream'
import {MessageChannel} from 'node:worker_threads'
import {type Follower, type SendLink} from '../../base/store.ts'
import {startThread} from '../../base/threads/start-thread.ts'
import {
  unpackForClient,
  unpackResponse,
  WHOLE_BYTES,
  type PackedRequest,
  type PackedResponse,
} from './messages.ts'
import {lendBody} from './port-body.ts'
import {socketOver} from './port-socket.ts'
import type {LakeMethods, ServerMethods} from './serve-lake.ts'

async function relay(request: Request, send: (packed: PackedRequest) => Promise<PackedResponse>) {
  const {url, method, signal} = request
  const headers = [...request.headers]
  const hasBody = !['GET', 'HEAD'].includes(method)
  // An edit would otherwise cross three times, and wait for both threads at each.
  if (hasBody && Number(request.headers.get('content-length') ?? Infinity) <= WHOLE_BYTES) {
    const body = await request.arrayBuffer().catch(() => undefined)
    if (!body) return new Response('The request ended early.', {status: 400})
    return unpackResponse(await send({url, method, headers, body}), signal)
  }
  // The store refuses some requests unread, and only then can the server cut a huge one short.
  const loan = hasBody ? lendBody(request) : undefined
  try {
    return unpackResponse(await send({url, method, headers, body: loan?.port}), signal)
  } finally {
    loan?.withdrawIfUnread()
  }
}

/** Opens the store on a thread of its own. Calls wait until it is open, and fail if it cannot be. */
export function startLakeThread(script: string, settings: object) {
  const listeners = new Set<Follower['documentsChanged']>()
  let sendLink: SendLink | undefined
  const ours: ServerMethods = {
    sendLink: async (mail) => sendLink?.(mail),
    async committed(ids) {
      await Promise.all([...listeners].map(async (listener) => listener(ids)))
    },
  }
  const {call, ended} = startThread<LakeMethods>(script, settings, ours)

  return {
    ended,
    /** Answers everything under /lake. */
    fetch: (request: Request, address: string) =>
      relay(request, (packed) => call('fetch', {...packed, address})),

    /** With full rights, and with bodies that cross in chunks. */
    streamAsSite: (request: Request) => relay(request, (packed) => call('fetchAsSite', packed)),

    /** The transport of the site's own client, which has full rights. */
    fetchAsSite: async (url: string, init: RequestInit = {}) => {
      const {method, body, signal} = init
      const send = (packed: PackedRequest) => call('fetchAsSite', packed)
      const upload = {...init, duplex: 'half'}
      if (body && typeof body !== 'string') return relay(new Request(url, upload), send)
      // A page waits for several of these, so each is one message there and one back.
      const headers = [...new Headers(init.headers)]
      return unpackForClient(
        await send({url, method, headers, body: body ?? undefined}),
        url,
        signal,
      )
    },

    upgrade: ({url, method, headers}: IncomingMessage, socket: Duplex, head: Buffer) => {
      const {port1, port2: port} = new MessageChannel()
      const inner = socketOver(port1)
      socket.unshift(head)
      // If either end fails or closes, so does the other, and there is nobody to tell.
      pipeline(socket, inner, socket, () => [socket, inner].forEach((end) => end.destroy()))
      call('upgrade', {url, method, headers, port}).catch(() => socket.destroy())
    },

    isStaff: (request: Request) => call('isStaff', request.headers.get('cookie') ?? ''),

    /** The listener is awaited after each commit, before the write is acknowledged. */
    onCommit(listener: Follower['documentsChanged']) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    mailLinksWith: (send: SendLink) => {
      sendLink = send
      return call('mailLinks', undefined)
    },
    setupLink: () => call('setupLink', undefined),
    announce: (localUrl: string) => call('announce', localUrl),
    close: () => call('close', undefined),
  }
}

export type LakeThread = ReturnType<typeof startLakeThread>
