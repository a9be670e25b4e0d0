import {once} from 'node:events'
import {createServer, type IncomingMessage, type RequestListener} from 'node:http'
import type {Duplex} from 'node:stream'
import {stringAt} from '../../../schemas/rules/records.ts'

const GRACE_MS = 10_000

const LISTEN_PROBLEMS: Record<string, string> = {
  EADDRINUSE: 'is already in use. Stop the other program, or set PORT to another port.',
  EACCES: 'needs more rights than this user has. Set PORT to 1024 or above.',
  EADDRNOTAVAIL: 'is not an address of this machine. Check HOST.',
  ENOTFOUND: 'is not an address of this machine. Check HOST.',
}

type Handler = (...request: Parameters<RequestListener>) => unknown
type SocketHandler = (request: IncomingMessage, socket: Duplex, head: Buffer) => unknown

export interface Listener {
  port: number
  /** The server's address from this machine, whatever it is bound to. */
  localUrl: string
  /** Until this is called, every request is answered 503. */
  serve: (handler: Handler) => void
  /** Takes the WebSockets whose path starts with `prefix`. Any other wish to upgrade is ignored. */
  serveSockets: (prefix: string, handler: SocketHandler) => void
  /** Takes no more requests, and lets those in flight finish. */
  drain: () => Promise<void>
}

/** Takes the port first, so that a clash is reported before anything is opened or seeded. */
export async function listen(host: string, wantedPort: number): Promise<Listener> {
  let handler: Handler = (_request, response) => {
    response.writeHead(503, {'retry-after': '1'}).end('Starting')
  }
  const inFlight = new Set<Promise<unknown>>()
  const socketHandlers = new Map<string, SocketHandler>()
  const takerOf = ({url, headers}: IncomingMessage) =>
    headers.upgrade?.toLowerCase() === 'websocket'
      ? [...socketHandlers].find(([prefix]) => url?.startsWith(prefix))?.[1]
      : undefined
  const shouldUpgradeCallback = (request: IncomingMessage) => Boolean(takerOf(request))
  const server = createServer({shouldUpgradeCallback}, (request, response) => {
    handler(request, response)
    // An event stream never finishes by itself, so nothing waits for one.
    if (!response.writableFinished && !request.headers.accept?.includes('text/event-stream')) {
      const done = new Promise((resolve) => response.once('close', resolve))
      inFlight.add(done)
      void done.then(() => inFlight.delete(done))
    }
  })
  server.on('upgrade', (request, socket, head) => {
    const take = takerOf(request)
    if (take) take(request, socket, head)
    else socket.destroy()
  })
  // Longer than a proxy's, so that the proxy never reuses a connection as it is being closed.
  server.keepAliveTimeout = 75_000

  // Node's five minutes are too few for a phone to send 25 MB.
  server.requestTimeout = 25 * 60_000

  await once(server.listen(wantedPort, host), 'listening').catch((cause: unknown) => {
    const problem = LISTEN_PROBLEMS[stringAt(cause, 'code') ?? '']
    throw problem ? new Error(`${host}:${wantedPort} ${problem}`, {cause}) : cause
  })
  const address = server.address()
  if (!address || typeof address === 'string') throw new Error('The server has no port.')
  const ip = /^(0\.0\.0\.0|::)$/.test(address.address) ? '127.0.0.1' : address.address

  return {
    port: address.port,
    localUrl: `http://${ip.includes(':') ? `[${ip}]` : ip}:${address.port}`,
    serve: (next) => (handler = next),
    serveSockets: (prefix, next) => void socketHandlers.set(prefix, next),
    async drain() {
      server.close()
      await Promise.race([Promise.all(inFlight), once(AbortSignal.timeout(GRACE_MS), 'abort')])
    },
  }
}
