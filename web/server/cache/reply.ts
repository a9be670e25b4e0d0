import {hash} from 'node:crypto'
import {promisify} from 'node:util'
import {brotliCompress, brotliCompressSync, constants, gzipSync} from 'node:zlib'

const brotliAt = (quality: number) => ({params: {[constants.BROTLI_PARAM_QUALITY]: quality}})

const accepts = (header: string, encoding: string) =>
  header.includes(encoding) && !new RegExp(`${encoding};\\s*q=0(\\.0*)?\\s*(,|$)`).test(header)

/** A finished response that can be sent many times, in whichever encoding a request takes. */
export class Reply {
  readonly status: number
  readonly #headers: Record<string, string>
  readonly #plain: Buffer<ArrayBuffer>
  /** Images and PDFs are compressed already. */
  readonly #compresses: boolean
  #brotli: Buffer<ArrayBuffer> | undefined
  #gzip: Buffer<ArrayBuffer> | undefined

  constructor(status: number, body: string | Uint8Array, headers: Record<string, string>) {
    this.status = status
    this.#plain = Buffer.from(body)
    this.#compresses = typeof body === 'string'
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
    this.#brotli = await promisify(brotliCompress)(this.#plain, brotliAt(11))
  }

  respond(header: (name: string) => string | undefined): Response {
    const {status} = this
    const headers = this.#headers
    if (status === 200 && header('if-none-match')?.includes(headers.etag?.slice(2) ?? '')) {
      return new Response(null, {status: 304, headers})
    }
    const accepted = (this.#compresses && header('accept-encoding')) || ''
    if (accepts(accepted, 'br')) {
      this.#brotli ??= brotliCompressSync(this.#plain, brotliAt(5))
      return new Response(this.#brotli, {status, headers: {...headers, 'content-encoding': 'br'}})
    }
    if (accepts(accepted, 'gzip')) {
      this.#gzip ??= gzipSync(this.#plain)
      return new Response(this.#gzip, {status, headers: {...headers, 'content-encoding': 'gzip'}})
    }
    return new Response(this.#plain, {status, headers: {...headers}})
  }
}
