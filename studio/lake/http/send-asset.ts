import {createReadStream} from 'node:fs'
import {stat} from 'node:fs/promises'
import {extname} from 'node:path'
import {mediaTypeOf} from '../assets/media-types.ts'
import type {LakeContext} from './context.ts'

const SHOWN_INLINE = /^(?:image\/|video\/|audio\/|application\/pdf|text\/(?:plain|vtt))/
/** Whatever an upload holds, it runs no script and has no access to our origin. */
const SANDBOX =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; media-src 'self'"

export function attachment(name: string): string {
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  )
  return `attachment; filename="${name.replace(/[^\w. -]/g, '_')}"; filename*=UTF-8''${encoded}`
}

/** The type comes from the extension and never from the asset's document, which staff can edit. */
export function assetHeaders(
  fileName: string,
  tag: string,
  downloadAs: string | undefined,
): Headers {
  const type = mediaTypeOf(extname(fileName)) ?? ''
  const isInline = SHOWN_INLINE.test(type)
  const headers = new Headers({
    // An uploaded script or style sheet must not be loadable as one from our origin.
    'content-type': isInline ? type : 'application/octet-stream',
    'cache-control': 'public, max-age=31536000, immutable',
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
    etag: `"${tag}"`,
  })
  // Browsers' PDF viewers do not start in a sandbox, and give a PDF no access to the origin anyway.
  headers.set('content-security-policy', type === 'application/pdf' ? "script-src 'none'" : SANDBOX)
  if (downloadAs !== undefined) headers.set('content-disposition', attachment(downloadAs))
  else if (!isInline) headers.set('content-disposition', 'attachment')
  return headers
}

export function notModified(c: LakeContext, headers: Headers): Response | undefined {
  const isCached = c.req.header('if-none-match')?.includes(headers.get('etag') ?? '')
  return isCached ? new Response(null, {status: 304, headers}) : undefined
}

function rangeOf(header: string | undefined, size: number) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? []
  if (from) return {start: Number(from), end: Math.min(to ? Number(to) : size, size - 1)}
  return to ? {start: Math.max(0, size - Number(to)), end: size - 1} : undefined
}

/** Opens the file on the first read, so that a reply which is never read holds nothing open. */
function fileStream(path: string, range: {start: number; end: number} | undefined) {
  let chunks: AsyncIterator<Uint8Array> | undefined
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        chunks ??= createReadStream(path, range)[Symbol.asyncIterator]()
        const next = await chunks.next()
        if (next.done) controller.close()
        else controller.enqueue(next.value)
      },
      async cancel() {
        await chunks?.return?.()
      },
    },
    {highWaterMark: 0},
  )
}

export async function sendFile(c: LakeContext, path: string, headers: Headers): Promise<Response> {
  const {size} = await stat(path)
  const range = rangeOf(c.req.header('range'), size)
  if (range && range.start > range.end) {
    return new Response(null, {status: 416, headers: {'content-range': `bytes */${size}`}})
  }
  headers.set('accept-ranges', 'bytes')
  headers.set('content-length', String(range ? range.end - range.start + 1 : size))
  if (range) headers.set('content-range', `bytes ${range.start}-${range.end}/${size}`)
  return new Response(fileStream(path, range), {status: range ? 206 : 200, headers})
}
