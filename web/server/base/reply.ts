import {hash} from 'node:crypto'
import {promisify} from 'node:util'
import {brotliCompress, brotliCompressSync, constants, gzipSync} from 'node:zlib'
import Negotiator from 'negotiator'

const {BROTLI_PARAM_QUALITY: QUALITY, BROTLI_PARAM_LGWIN: WINDOW_BITS} = constants
/** The first visitor waits for this one. The default window takes longer to set up than to use. */
const QUICK = {params: {[QUALITY]: 1, [WINDOW_BITS]: 18}}
const SMALLEST = {params: {[QUALITY]: 11}}

/** The smallest first, whichever a browser lists first. */
const ENCODINGS = ['br', 'gzip']

function encodingFor(acceptEncoding: string | undefined) {
  const taken = new Negotiator({headers: {'accept-encoding': acceptEncoding}}).encodings(ENCODINGS)
  return ENCODINGS.find((each) => taken.includes(each))
}

interface Answer {
  status: number
  headers: Record<string, string>
  body?: Buffer<ArrayBuffer>
}

/** A finished response that can be sent many times, in whichever encoding a request takes. */
export class Reply {
  readonly status: number
  readonly #headers: Record<string, string>
  readonly #plain: Buffer<ArrayBuffer>
  /** Images and PDFs are compressed already. */
  readonly #compresses: boolean
  #brotli: Buffer<ArrayBuffer> | undefined
  #gzip: Buffer<ArrayBuffer> | undefined
  /** Nearly every browser asks in the same words, so the last answer is usually the next. */
  #last: {acceptEncoding?: string; cacheStatus?: string; answer: Answer} | undefined

  constructor(status: number, body: string | Uint8Array, headers: Record<string, string>) {
    this.status = status
    this.#plain = Buffer.from(body)
    this.#compresses = !/^(image\/png|application\/pdf)/.test(headers['content-type'] ?? '')
    this.#headers = {
      'cache-control': 'no-cache',
      vary: 'Accept-Encoding',
      etag: `W/"${hash('sha1', this.#plain, 'base64url')}"`,
      ...headers,
    }
  }

  /** In bytes, with room for both compressed copies and the headers. */
  get size() {
    return Math.ceil(this.#plain.length * 1.5) + 2048
  }

  /** The smallest brotli takes about 100 ms, so it is made off the main thread, later. */
  async shrink() {
    if (!this.#compresses) return
    this.#brotli = await promisify(brotliCompress)(this.#plain, SMALLEST)
    this.#last = undefined
  }

  answer(ifNoneMatch?: string, acceptEncoding?: string, cacheStatus?: string): Answer {
    if (this.status === 200 && ifNoneMatch?.includes(this.#headers.etag?.slice(2) ?? ''))
      return {status: 304, headers: this.#headersWith(cacheStatus)}
    const last = this.#last
    if (last && last.acceptEncoding === acceptEncoding && last.cacheStatus === cacheStatus)
      return last.answer
    const encoding = this.#compresses ? encodingFor(acceptEncoding) : undefined
    const body = this.#bodyIn(encoding)
    const headers = {
      ...this.#headersWith(cacheStatus),
      'content-length': `${body.length}`,
      ...(encoding && {'content-encoding': encoding}),
    }
    this.#last = {acceptEncoding, cacheStatus, answer: {status: this.status, headers, body}}
    return this.#last.answer
  }

  respond(header: (name: string) => string | undefined, cacheStatus?: string): Response {
    const {status, headers, body} = this.answer(
      header('if-none-match'),
      header('accept-encoding'),
      cacheStatus,
    )
    return new Response(body, {status, headers: {...headers}})
  }

  #headersWith(cacheStatus: string | undefined) {
    return cacheStatus ? {...this.#headers, 'cache-status': cacheStatus} : this.#headers
  }

  #bodyIn(encoding: string | undefined) {
    if (encoding === 'br') return (this.#brotli ??= brotliCompressSync(this.#plain, QUICK))
    return encoding === 'gzip' ? (this.#gzip ??= gzipSync(this.#plain)) : this.#plain
  }
}
