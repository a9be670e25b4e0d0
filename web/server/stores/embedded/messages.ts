import {MessagePort} from 'node:worker_threads'
import {borrowBody, lendBody} from './port-body.ts'

/** A larger body crosses in chunks, so that it is never in memory whole. */
export const WHOLE_BYTES = 256_000
const ENDLESS_TYPES = /^(text\/event-stream|application\/x-ndjson)/

type HeaderList = [string, string][]

export interface PackedRequest {
  url: string
  method: string | undefined
  headers: HeaderList
  body?: string | ArrayBuffer | MessagePort
}

export interface PackedResponse {
  status: number
  headers: HeaderList
  body: ArrayBuffer | MessagePort | null
}

export function unpackRequest({url, method, headers, body}: PackedRequest): Request {
  // Node asks for `duplex` whenever the body is a stream.
  const init = {
    method,
    headers,
    body: body instanceof MessagePort ? borrowBody(body) : body,
    duplex: 'half',
  }
  return new Request(url, init)
}

export async function packResponse(response: Response): Promise<PackedResponse> {
  const {status, headers} = response
  const head = {status, headers: [...headers]}
  if (!response.body) return {...head, body: null}
  const isLong =
    ENDLESS_TYPES.test(headers.get('content-type') ?? '') ||
    Number(headers.get('content-length')) > WHOLE_BYTES
  if (!isLong) return {...head, body: await response.arrayBuffer()}
  const loan = lendBody(response)
  loan.cancelWithLoan()
  return {...head, body: loan.port}
}

export const packJson = (json: string): PackedResponse => ({
  status: 200,
  headers: [['content-type', 'application/json']],
  body: new TextEncoder().encode(json).buffer,
})

export function unpackResponse(
  {status, headers, body}: PackedResponse,
  signal: AbortSignal | null | undefined,
): Response {
  const content =
    body instanceof ArrayBuffer ? new Uint8Array(body) : body && borrowBody(body, signal)
  return new Response(content, {status, headers: new Headers(headers)})
}

/** As much of a `Response` as the client reads. A real one would pass the bytes through a stream. */
export function unpackForClient(packed: PackedResponse, url: string, signal?: AbortSignal | null) {
  const {status, headers, body} = packed
  if (!(body instanceof ArrayBuffer)) return unpackResponse(packed, signal)
  return {
    ok: status >= 200 && status < 300,
    status,
    statusText: '',
    headers: new Headers(headers),
    url,
    redirected: false,
    get body() {
      return unpackResponse(packed, signal).body
    },
    text: () => Promise.resolve(Buffer.from(body).toString()),
    arrayBuffer: () => Promise.resolve(body),
  }
}
