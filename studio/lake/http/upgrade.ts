import {STATUS_CODES, type IncomingMessage} from 'node:http'
import type {Duplex} from 'node:stream'
import {WebSocketServer, type WebSocket} from 'ws'
import type {Access} from '../events/connections.ts'
import {multiplex} from '../events/multiplex.ts'
import {Presence} from '../events/presence.ts'
import {notFound} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {Services} from '../services.ts'
import type {App} from './app.ts'
import {accessOf, checkOrigin} from './guards.ts'
import {asLakeError} from './replies.ts'

const GOING_AWAY = 1001

function headersOf(request: IncomingMessage): Headers {
  const headers = new Headers()
  for (const name of ['origin', 'sec-fetch-site', 'cookie', 'authorization']) {
    const value = request.headers[name]
    if (typeof value === 'string') headers.set(name, value)
  }
  return headers
}

export function createUpgrade(services: Services, app: App) {
  const {accounts, connections, dataset, siteUrl, log} = services
  const server = new WebSocketServer({noServer: true, maxPayload: limits.smallBodyBytes})
  const presence = new Presence()

  function track(socket: WebSocket, access: Access, beat?: string): void {
    let hasAnswered = true
    const forget = connections.add({
      access,
      heartbeat() {
        if (!hasAnswered) return socket.terminate()
        hasAnswered = false
        socket.ping()
        if (beat) socket.send(beat)
      },
      end() {
        // Waiting for the peer's goodbye would let it keep the socket, or delay a shutdown.
        socket.close(GOING_AWAY)
        socket.terminate()
      },
    })
    socket.on('pong', () => (hasAnswered = true))
    socket.on('error', (error) => log.debug({err: error}, 'A socket failed'))
    socket.on('close', forget)
  }

  function handlerFor(path: string): (socket: WebSocket, access: Access) => void {
    if (path === '/lake/streams') {
      return (socket, access) => {
        track(socket, access)
        multiplex(socket, async (url, init) =>
          app.fetch(new Request(siteUrl + url, init), {address: '', access}),
        )
      }
    }
    if (/^\/lake\/v[\w-]+\/socket\/([\w-]+)$/.exec(path)?.[1] !== dataset)
      throw notFound('No such socket.')
    return (socket, access) => {
      track(socket, access, '♥')
      presence.join(socket, access.caller)
    }
  }

  return (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    socket.on('error', () => socket.destroy())
    try {
      const headers = headersOf(request)
      const handle = handlerFor(request.url?.split('?')[0] ?? '')
      checkOrigin(headers, request.headers.host, siteUrl)
      const access = accessOf(accounts, headers)
      connections.checkRoomFor(access.caller)
      server.handleUpgrade(request, socket, head, (upgraded) => handle(upgraded, access))
    } catch (error) {
      const {status} = asLakeError(error, log)
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      )
    }
  }
}
