import {isRecord, stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'

/** A picture or file field's value, wherever it stands in a document. */
export interface Place {
  /** For a patch. It goes by keys, so it still holds when items have been moved. */
  path: string
  asset: string
  value: UnknownRecord
}

function stepTo(item: unknown, index: number, list: unknown[]) {
  const key = stringAt(item, '_key')
  const isUnique = key && list.filter((each) => valueAt(each, '_key') === key).length === 1
  return isUnique ? `[_key==${JSON.stringify(key)}]` : `[${index}]`
}

export function placesOf(assets: string[], value: unknown, path = ''): Place[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => placesOf(assets, item, path + stepTo(item, index, value)))
  if (!isRecord(value)) return []
  const inner = Object.entries(value).flatMap(([name, each]) =>
    placesOf(
      assets,
      each,
      /^[a-z_]\w*$/i.test(name) ? `${path && `${path}.`}${name}` : `${path}['${name}']`,
    ),
  )
  const asset = stringAt(value, 'asset', '_ref')
  return asset && path && assets.includes(asset) ? [{path, asset, value}, ...inner] : inner
}
