import type {DefaultAlt} from '../../../schemas/media/default-alt.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'

export const ASSETS = '_type in ["sanity.imageAsset", "sanity.fileAsset"] && _id in path("*")'

/** Little of each, so that all of them can be searched in the browser. */
export const ASSETS_QUERY = `*[${ASSETS}] {_id, _createdAt, originalFilename, size, mimeType, tags, defaultAlt}`

export interface Asset {
  _id: string
  _createdAt: string
  originalFilename: string | null
  size: number | null
  mimeType: string | null
  tags: string[] | null
  defaultAlt: DefaultAlt[] | null
}

export type Kind = 'image' | 'file'

export const kindOf = (id: string): Kind => (id.startsWith('image-') ? 'image' : 'file')

export const extensionOf = (id: string) => id.slice(id.lastIndexOf('-') + 1)

export function dimensionsOf(id: string) {
  const [, width, height] = /-(\d+)x(\d+)-\w+$/.exec(id) ?? []
  return width && height ? {width: Number(width), height: Number(height)} : undefined
}

export const fileNameOf = (asset: Pick<Asset, '_id' | 'originalFilename'>) =>
  stringAt(asset, 'originalFilename') ?? `Untitled.${extensionOf(asset._id)}`

/** An import may have brought another program's tags, which are references. */
export const tagsOf = (asset: Asset) => listAt(asset, 'tags').flatMap((tag) => stringAt(tag) ?? [])

export const readTags = (text: string) => [
  ...new Set(text.split(',').flatMap((tag) => tag.trim().toLowerCase() || [])),
]

const UNITS = ['kilobyte', 'megabyte', 'gigabyte']

export function formatSize(bytes: number) {
  const step = Math.min(UNITS.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)))
  const amount = Math.max(bytes && 1, bytes / 1000 ** step)
  const digits = step > 1 ? 1 : 0
  return amount.toLocaleString('en-US', {
    style: 'unit',
    unit: UNITS[step - 1],
    maximumFractionDigits: digits,
  })
}

/** `1600 × 900, 212 kB`. */
export function measuresOf({_id, size}: Asset) {
  const pixels = dimensionsOf(_id)
  const shape = pixels ? `${pixels.width} × ${pixels.height}` : extensionOf(_id).toUpperCase()
  return `${shape}, ${formatSize(size ?? 0)}`
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`
