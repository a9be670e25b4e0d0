import {rm} from 'node:fs/promises'
import {extname} from 'node:path'
import type {AssetKind} from '../../files/asset-names.ts'
import {checkContent} from '../../import/check-assets.ts'
import {messageOf} from '../../store/retry.ts'
import type {Upload} from '../old-site.ts'

export const NOT_FOUND = 'there is no such file'

export const extensionOf = ({name}: Upload) => extname(name).slice(1).toLowerCase()

export const kindOf = (upload: Upload): AssetKind =>
  /^(jpe?g|jpe|jfif|png|gif|webp|avif|svg|tiff?)$/.test(extensionOf(upload)) ? 'image' : 'file'

interface Means {
  mostBytes: number
  download?: (url: string) => Promise<string>
}

/** The best copy of a file that can be had, or why none can. */
export async function obtain(upload: Upload, {mostBytes, download}: Means) {
  const faults: string[] = []
  const copies = [
    ...upload.files.map((file) => ({get: () => Promise.resolve(file), isOurs: false})),
    ...upload.urls.flatMap((url) => (download ? {get: () => download(url), isOurs: true} : [])),
  ]
  for (const {get, isOurs} of copies) {
    let path: string | undefined
    try {
      path = await get()
      await checkContent({kind: kindOf(upload)}, path, mostBytes)
      return {path}
    } catch (error) {
      faults.push(messageOf(error))
      if (path && isOurs) await rm(path, {force: true})
    }
  }
  return {fault: faults[0] ?? NOT_FOUND}
}
