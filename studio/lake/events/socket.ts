import type {WebSocket} from 'ws'
import type {z} from 'zod'
import {limits} from '../limits.ts'

const POLICY_VIOLATION = 1008

export function sendJson(socket: WebSocket, message: unknown): void {
  if (socket.bufferedAmount > limits.unreadStreamBytes) socket.terminate()
  else socket.send(JSON.stringify(message))
}

/** Closes the socket on the first message that is malformed, or that `handle` refuses. */
export function onJson<T>(
  socket: WebSocket,
  schema: z.ZodType<T>,
  handle: (message: T) => void,
): void {
  socket.on('message', (data) => {
    try {
      handle(schema.parse(JSON.parse(Buffer.isBuffer(data) ? data.toString() : '')))
    } catch {
      socket.close(POLICY_VIOLATION, 'Malformed message')
    }
  })
}
