import {MessageChannel, type MessagePort} from 'node:worker_threads'

/** Lets another thread read a body, a chunk at a time. Until it asks, the body is not touched. */
export function lendBody(source: {body: ReadableStream<Uint8Array> | null}) {
  const {port1: port, port2: theirs} = new MessageChannel()
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined

  async function sendNext() {
    reader ??= source.body?.getReader()
    const chunk = (await reader?.read())?.value
    // A chunk may be a view of a far larger buffer, all of which would be copied.
    const copy = chunk && new Uint8Array(chunk)
    port.postMessage(copy ?? null, copy && [copy.buffer])
  }
  port.on('message', () => void sendNext().catch(() => port.close()))

  return {
    port: theirs,
    /** Ends the loan of a body that nobody has begun to read. */
    withdrawIfUnread: () => {
      if (!reader) port.close()
    },
    /** For a body that holds something open until it is read to its end or cancelled. */
    cancelWithLoan: () =>
      void port.once('close', () => void (reader ?? source.body)?.cancel().catch(() => undefined)),
  }
}

/** The other end of `lendBody`. Aborting the signal cancels the body. */
export function borrowBody(port: MessagePort, signal?: AbortSignal | null) {
  const giveBack = () => port.close()
  return new ReadableStream<Uint8Array>(
    {
      start(controller) {
        let isWhole = false
        port.on('message', (chunk: Uint8Array | null) => {
          if (chunk) return controller.enqueue(chunk)
          isWhole = true
          controller.close()
          giveBack()
        })
        port.once('close', () => {
          signal?.removeEventListener('abort', giveBack)
          if (!isWhole) controller.error(new Error('The body ended early.'))
        })
        signal?.addEventListener('abort', giveBack)
        if (signal?.aborted) giveBack()
      },
      pull: () => port.postMessage('more'),
      cancel() {
        // A chunk on its way could no longer be queued.
        port.removeAllListeners('message')
        giveBack()
      },
    },
    {highWaterMark: 0},
  )
}
