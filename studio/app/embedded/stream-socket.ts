/** What the store sends. Its end of the protocol is `studio/lake/events/multiplex.ts`. */
type Frame = {id: number} & (
  | {type: 'head'; status: number; contentType: string}
  | {type: 'chunk'; text: string}
  | {type: 'end'}
)

interface Stream {
  receive(frame: Frame): void
  fail(reason: unknown): void
}

/** The store writes to every stream each ten seconds, so a longer silence means a dead connection. */
const SILENCE_MS = 35_000

/**
 * Carries a tab's event streams over one WebSocket. When the socket drops, each stream fails as
 * a broken HTTP response would, the client asks for it again, and that opens a new socket.
 */
export class StreamSocket {
  readonly #url: string
  readonly #beforeEnd: () => Promise<void>
  readonly #streams = new Map<number, Stream>()
  #socket: Promise<WebSocket> | undefined
  #lastId = 0

  /** When the store ends a stream or the socket, its reader is told only after `beforeEnd`. */
  constructor(url: string, beforeEnd: () => Promise<void>) {
    this.#url = url
    this.#beforeEnd = beforeEnd
  }

  #connect(): Promise<WebSocket> {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(this.#url)
      const listening = new AbortController()
      const drop = (told = Promise.resolve()) => {
        const error = new TypeError('The connection to the store was lost')
        listening.abort()
        clearTimeout(silence)
        socket.close()
        this.#socket = undefined
        const broken = [...this.#streams.values()]
        void told.then(() => broken.forEach((stream) => stream.fail(error)))
        reject(error)
      }
      let silence = setTimeout(drop, SILENCE_MS)
      const receive = ({data}: MessageEvent<string>) => {
        clearTimeout(silence)
        silence = setTimeout(drop, SILENCE_MS)
        const frame: Frame = JSON.parse(data)
        this.#streams.get(frame.id)?.receive(frame)
      }
      socket.addEventListener('open', () => resolve(socket), {signal: listening.signal})
      socket.addEventListener('message', receive, {signal: listening.signal})
      socket.addEventListener('close', () => drop(this.#beforeEnd()), {signal: listening.signal})
    })
  }

  async open(
    path: string,
    lastEventId: string | null,
    signal: AbortSignal | null | undefined,
  ): Promise<Response> {
    const socket = await (this.#socket ??= this.#connect())
    signal?.throwIfAborted()
    const id = ++this.#lastId
    const encoder = new TextEncoder()

    return new Promise((resolve, reject) => {
      const forget = () => {
        if (!this.#streams.delete(id) || socket.readyState !== WebSocket.OPEN) return
        socket.send(JSON.stringify({type: 'close', id}))
      }
      const start = (controller: ReadableStreamDefaultController<Uint8Array>) => {
        const fail = (reason: unknown) => {
          forget()
          controller.error(reason)
          reject(reason)
        }
        const end = () => {
          if (this.#streams.delete(id)) controller.close()
          reject(new TypeError('The stream ended before it began'))
        }
        const receive = (frame: Frame) => {
          if (frame.type === 'head') {
            resolve(
              new Response(body, {
                status: frame.status,
                headers: {'content-type': frame.contentType},
              }),
            )
          } else if (frame.type === 'chunk') controller.enqueue(encoder.encode(frame.text))
          else void this.#beforeEnd().then(end)
        }
        this.#streams.set(id, {receive, fail})
        signal?.addEventListener('abort', () => fail(signal.reason))
      }
      const body = new ReadableStream({start, cancel: forget})
      socket.send(JSON.stringify({type: 'open', id, path, lastEventId}))
    })
  }
}
