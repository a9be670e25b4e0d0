import {Unreadable} from './problems.ts'

/** JSON starts with an ASCII character, so its zero bytes tell UTF-16 even without a mark. */
function encodingOf([first, second]: Uint8Array, given: string) {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be'
  return first === 0xef && second === 0xbb ? 'utf-8' : given
}

const lineBreaksIn = (text: string) => text.split('\n').length - 1

/** Bytes as text. Ones that do not fit the encoding are refused, since a guess would garble names. */
export async function* decodeText(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding = 'utf-8',
): AsyncGenerator<string> {
  let decoders: Record<'strict' | 'lenient', TextDecoder> | undefined
  let line = 1

  function decode(chunk: Uint8Array, stream: boolean) {
    const name = decoders?.strict.encoding ?? encodingOf(chunk, encoding)
    decoders ??= {strict: new TextDecoder(name, {fatal: true}), lenient: new TextDecoder(name)}
    // The strict one says that there is a fault, and the lenient one where.
    const text = decoders.lenient.decode(chunk, {stream})
    try {
      decoders.strict.decode(chunk, {stream})
    } catch {
      throw new Unreadable(
        line + lineBreaksIn(text.slice(0, text.indexOf('\uFFFD'))),
        `The text is not ${name.toUpperCase()}. Save it as UTF-8, or name its encoding, such as --encoding windows-1252.`,
      )
    }
    line += lineBreaksIn(text)
    return text
  }

  for await (const chunk of chunks) yield decode(chunk, true)
  yield decode(new Uint8Array(), false)
}
