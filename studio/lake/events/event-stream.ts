import {limits} from '../limits.ts'
import type {Access, Connections} from './connections.ts'

export interface EventSink {
  send(event: string, data: unknown, id?: string): void
  end(): void
}

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
}

/** A server-sent event stream. `subscribe` starts the events and returns what stops them. */
export function eventStream(
  {request, access, connections}: {request: Request; access: Access; connections: Connections},
  subscribe: (sink: EventSink) => () => void,
): Response {
  connections.checkRoomFor(access.caller)
  const cleanups: (() => void)[] = []
  let isOpen = true

  function stop(): void {
    isOpen = false
    for (const cleanup of cleanups.splice(0)) cleanup()
  }

  function start(controller: ReadableStreamDefaultController<Uint8Array>): void {
    function end(): void {
      if (isOpen) controller.close()
      stop()
    }
    function write(text: string): void {
      if (!isOpen) return
      // A reader that has fallen this far behind reconnects and fetches afresh.
      if ((controller.desiredSize ?? 0) < 0 || !access.isCurrent()) end()
      else controller.enqueue(Buffer.from(text))
    }
    function send(event: string, data: unknown, id?: string): void {
      write(`event: ${event}\n${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(data)}\n\n`)
    }

    write('retry: 1000\n\n')
    request.signal.addEventListener('abort', end)
    cleanups.push(
      // Also keeps the request alive: once collected, it would no longer pass an abort on.
      () => request.signal.removeEventListener('abort', end),
      connections.add({access, heartbeat: () => write(':\n\n'), end}),
      subscribe({send, end}),
    )
    if (!isOpen || request.signal.aborted) end()
  }

  const strategy = {
    highWaterMark: limits.unreadStreamBytes,
    size: (chunk: Uint8Array) => chunk.byteLength,
  }
  return new Response(new ReadableStream({start, cancel: stop}, strategy), {headers: HEADERS})
}
