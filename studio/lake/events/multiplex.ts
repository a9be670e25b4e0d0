import type {WebSocket} from 'ws'
import {z} from 'zod'
import {onJson, sendJson} from './socket.ts'

const STREAM_PATH = /^\/lake\/v[\w-]+\/data\/(?:listen|live\/events)\/[\w-]+(?:\?|$)/

const command = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('open'),
    id: z.number(),
    path: z.string().regex(STREAM_PATH),
    lastEventId: z.string().nullish(),
  }),
  z.object({type: z.literal('close'), id: z.number()}),
])

export type OpenStream = (
  path: string,
  init: {headers: Record<string, string>; signal: AbortSignal},
) => Promise<Response>

/**
 * Carries many event streams over one socket. A browser allows six HTTP/1 connections to a host,
 * and one Studio tab wants more streams than that. The other end is `studio/embedded`.
 */
export function multiplex(socket: WebSocket, openStream: OpenStream): void {
  const streams = new Map<number, AbortController>()

  async function relay(
    id: number,
    path: string,
    lastEventId: string | null | undefined,
  ): Promise<void> {
    const controller = new AbortController()
    streams.set(id, controller)
    try {
      const headers: Record<string, string> = lastEventId ? {'last-event-id': lastEventId} : {}
      const response = await openStream(path, {headers, signal: controller.signal})
      sendJson(socket, {
        type: 'head',
        id,
        status: response.status,
        contentType: response.headers.get('content-type'),
      })
      const decoder = new TextDecoder()
      for await (const chunk of response.body ?? []) {
        sendJson(socket, {type: 'chunk', id, text: decoder.decode(chunk, {stream: true})})
      }
    } finally {
      streams.delete(id)
      sendJson(socket, {type: 'end', id})
    }
  }

  onJson(socket, command, (message) => {
    if (message.type === 'close') streams.get(message.id)?.abort()
    else if (streams.has(message.id)) throw new Error('The stream is already open')
    else relay(message.id, message.path, message.lastEventId).catch(() => socket.terminate())
  })
  socket.on('close', () => {
    for (const controller of streams.values()) controller.abort()
  })
}
