import {once} from 'node:events'
import {onTestFinished} from 'vitest'
import {WebSocket} from 'ws'

interface Source<T> {
  subscribe(observer: {next(value: T): void; error(error: unknown): void}): {unsubscribe(): void}
}

/** Gathers a stream's events until the test ends. Resolves on the first, which is the welcome. */
export function collect<T>(source: Source<T>): Promise<{events: T[]; errors: unknown[]}> {
  const seen = {events: new Array<T>(), errors: new Array<unknown>()}
  return new Promise((resolve, reject) => {
    const subscription = source.subscribe({
      next(event) {
        seen.events.push(event)
        resolve(seen)
      },
      error(error) {
        seen.errors.push(error)
        reject(error)
      },
    })
    onTestFinished(() => subscription.unsubscribe())
  })
}

export async function openSocket(url: string, headers: Record<string, string>) {
  const socket = new WebSocket(url.replace('http', 'ws'), {headers})
  const messages: unknown[] = []
  socket.on(
    'message',
    (data: Buffer) => data.toString() !== '♥' && messages.push(JSON.parse(data.toString())),
  )
  await once(socket, 'open')
  onTestFinished(() => socket.terminate())
  return {socket, messages, send: (message: unknown) => socket.send(JSON.stringify(message))}
}
