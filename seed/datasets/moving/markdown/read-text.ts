import {createReadStream} from 'node:fs'
import {decodeText} from '../../files/decode-text.ts'

export async function readText(path: string, encoding: string | undefined) {
  const chunks = await Array.fromAsync(decodeText(createReadStream(path), encoding))
  return chunks.join('').replace(/\r\n?/g, '\n').replaceAll('\0', '')
}
