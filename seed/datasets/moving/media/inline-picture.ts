import {hash} from 'node:crypto'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import type {Upload} from '../old-site.ts'

/** A picture that was pasted into a text, as a `data:` address, becomes a file in this folder. */
export function inlinePicture(src: string, folder: string): Upload | undefined {
  const [start, extension] = /^data:image\/(png|jpe?g|gif|webp);base64,/i.exec(src) ?? []
  if (!start) return undefined
  const name = `pasted-${hash('sha1', src).slice(0, 12)}.${extension}`
  const file = join(folder, name)
  writeFileSync(file, Buffer.from(src.slice(start.length), 'base64'))
  return {key: name, name, files: [file], urls: [], addresses: []}
}
