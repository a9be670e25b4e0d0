import {basename} from 'node:path'

export type AssetKind = 'image' | 'file'

/** `image-HASH-800x600-png` is kept in an export as `images/HASH-800x600.png`. */
export function assetFileOf(id: string) {
  const [, kind, stem, extension] = /^(image|file)-(\w+(?:-\d+x\d+)?)-([a-z0-9]+)$/.exec(id) ?? []
  return kind ? {kind, path: `${kind}s/${stem}.${extension}`} : undefined
}

/** The id that an exported file had, if its name tells. */
export function assetIdOf(kind: AssetKind, path: string) {
  const [, stem, extension] =
    /^([0-9a-f]{40}(?:-\d+x\d+)?)\.([a-z0-9]+)$/.exec(basename(path)) ?? []
  return stem && `${kind}-${stem}-${extension}`
}

/** What a store works out for itself from an upload. */
export const DERIVED_ASSET_FIELDS = [
  '_id',
  '_type',
  'assetId',
  'extension',
  'mimeType',
  'path',
  'uploadId',
  'url',
]
