import {defaultAltsOf} from '../../../../schemas/media/default-alt.ts'
import {search, searchable} from '../../../../schemas/rules/search.ts'
import {extensionOf, fileNameOf, kindOf, tagsOf, type Asset, type Kind} from '../assets.ts'

/** What a field takes. `accept` is as for a file input. */
export interface Wanted {
  kind: Kind
  accept: string
}

export const SHOWS = {
  all: 'Everything',
  image: 'Pictures',
  file: 'Other files',
  undescribed: 'Pictures with no default text',
  unused: 'Unused',
}

const byName = new Intl.Collator('en', {numeric: true})
const newest = (a: Asset, b: Asset) => Date.parse(b._createdAt) - Date.parse(a._createdAt)

export const ORDERS: Record<string, (a: Asset, b: Asset) => number> = {
  Newest: newest,
  Oldest: (a, b) => newest(b, a),
  Largest: (a, b) => (b.size ?? 0) - (a.size ?? 0),
  Name: (a, b) => byName.compare(fileNameOf(a), fileNameOf(b)),
}

export interface Filter {
  text: string
  show: string
  tag: string
  order: string
}

export const NO_FILTER: Filter = {text: '', show: 'all', tag: '', order: 'Newest'}

export function suits({_id, mimeType}: Pick<Asset, '_id' | 'mimeType'>, {kind, accept}: Wanted) {
  const matches = (wanted: string) =>
    wanted.startsWith('.')
      ? wanted === `.${extensionOf(_id)}`
      : wanted === mimeType || (wanted.endsWith('/*') && mimeType?.startsWith(wanted.slice(0, -1)))
  const accepted = accept.split(',').flatMap((each) => each.trim().toLowerCase() || [])
  return kindOf(_id) === kind && (accepted.length === 0 || accepted.some(matches))
}

/** Each with the words by which it is found. */
export const indexOf = (assets: Asset[]) =>
  assets.map((asset) => {
    const texts = [
      fileNameOf(asset),
      ...tagsOf(asset),
      ...defaultAltsOf(asset).map(({text}) => text),
    ]
    return {asset, words: [searchable(texts)]}
  })

export function matching(index: ReturnType<typeof indexOf>, filter: Filter, unused?: Set<string>) {
  const {text, show, tag} = filter
  function isShown(asset: Asset) {
    if (show === 'unused') return unused?.has(asset._id)
    if (show === 'undescribed')
      return kindOf(asset._id) === 'image' && defaultAltsOf(asset).length === 0
    return show === 'all' || show === kindOf(asset._id)
  }
  return search(index, text, ({words}) => words)
    .map(({asset}) => asset)
    .filter((asset) => isShown(asset) && (!tag || tagsOf(asset).includes(tag)))
}
