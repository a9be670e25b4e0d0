import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js'
import {Unreadable} from './problems.ts'

const NEWLINE = 0x0a

/**
 * Bytes as text, in the encoding of their byte-order mark or else the one given. Bytes that do not
 * fit are refused, since a guess would garble names. It goes line by line, to say where they are.
 */
export async function* decodeText(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding = 'utf-8',
) {
  let decoder: TextDecoder | undefined
  let line = 1

  function decode(bytes: Uint8Array, stream: boolean) {
    try {
      const text = decoder?.decode(bytes, {stream}) ?? ''
      if (text.includes('\n')) line++
      return text
    } catch {
      throw new Unreadable(
        line,
        `The text is not ${decoder?.encoding.toUpperCase()}. Save it as UTF-8, or name its encoding, such as --encoding windows-1252.`,
      )
    }
  }

  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding, {fatal: true})
    let text = ''
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length
      text += decode(chunk.subarray(start, end), true)
      start = end
    }
    yield text
  }
  yield decode(new Uint8Array(), false)
}
