import {glob} from 'node:fs/promises'
import {join, resolve} from 'node:path'
import {stringAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {assetFileOf, assetIdOf, type AssetKind} from '../files/asset-names.ts'
import type {Source} from '../files/open-source.ts'
import type {Problem} from '../files/problems.ts'
import type {Scratch} from '../files/scratch.ts'
import type {FileContents} from './read-file.ts'

export interface Asset {
  kind: AssetKind
  /** An absolute path, or an http or https address. */
  location: string
  /** The id that it had in the dataset that it came from. */
  formerId?: string
  /** The first line that names it. */
  line?: number
  file?: string
  /** No document needs it, so the import goes on if the store refuses it. */
  isSpare?: boolean
  /** Its document, where the file holds one. */
  fields?: UnknownRecord
}

export const isRemote = ({location}: Asset) => /^https?:/.test(location)

function decoded(path: string) {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}

function assetAt(kind: AssetKind, location: string, line?: number): Asset {
  return {kind, location, line, formerId: assetIdOf(kind, location.replace(/\?.*/, ''))}
}

function parseAsset(value: string, folder: string, line: number) {
  const [, kind, scheme, rest = ''] = /^(image|file)@(file|https?):\/\/(.+)$/.exec(value) ?? []
  if (kind !== 'image' && kind !== 'file') return undefined
  const path = decoded(rest).replace(/^\/(?=[a-z]:)/i, '')
  return assetAt(kind, scheme === 'file' ? resolve(folder, path) : `${scheme}://${rest}`, line)
}

/** The assets of a file. Documents find one in `byName` by its `_sanityAsset` value or former id. */
export async function listAssets(contents: FileContents, source: Source, scratch: Scratch) {
  const byName = new Map<string, Asset>()
  const all = new Map<string, Asset>()
  const problems: Problem[] = []

  function add(found: Asset) {
    const key = found.formerId ?? `${found.kind}@${found.location}`
    const asset = all.get(key) ?? found
    asset.line ??= found.line
    asset.fields ??= found.fields
    all.set(key, asset)
    if (asset.formerId) byName.set(asset.formerId, asset)
    return asset
  }

  for (const kind of source.isWhole ? (['image', 'file'] as const) : []) {
    for await (const entry of glob(`${kind}s/*`, {cwd: source.folder, withFileTypes: true})) {
      const isContent = entry.isFile() && !/^(thumbs\.db|desktop\.ini)$/i.test(entry.name)
      if (isContent) add(assetAt(kind, join(source.folder, `${kind}s`, entry.name)))
    }
  }
  for (const entry of contents.assetDocuments) {
    const {id: formerId, line} = entry
    const fields = scratch.read(entry)
    const url = stringAt(fields, 'url') ?? ''
    const kind = entry.type === 'sanity.imageAsset' ? 'image' : 'file'
    const location = /^https?:/.test(url)
      ? url
      : join(source.folder, assetFileOf(formerId)?.path ?? formerId)
    add({kind, location, formerId, line, fields})
  }
  for (const {assets, line} of contents.documents) {
    for (const value of assets) {
      const asset = parseAsset(value, source.folder, line)
      const message = `_sanityAsset must be like "image@file://./images/a.png" or "file@https://…", but it is "${value.slice(0, 140)}".`
      if (asset) byName.set(value, add(asset))
      else problems.push({line, message})
    }
  }
  return {all: [...all.values()], byName, problems}
}
