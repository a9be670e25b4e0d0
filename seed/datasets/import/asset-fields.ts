import {createReadStream, existsSync} from 'node:fs'
import {join} from 'node:path'
import {isRecord, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {DERIVED_ASSET_FIELDS} from '../files/asset-names.ts'
import {decodeText} from '../files/decode-text.ts'
import {isStrong, visitObjects} from '../files/documents.ts'
import type {Problem} from '../files/problems.ts'
import {messageOf} from '../store/retry.ts'

const NOT_COPIED = new Set([...DERIVED_ASSET_FIELDS, 'metadata', 'sha1hash', 'size'])

/** An export's `assets.json`: what each asset's document said, by `KIND-SHA1`. */
export async function readAssetFields(
  folder: string,
): Promise<{fields: unknown; problems: Problem[]}> {
  const path = join(folder, 'assets.json')
  try {
    const chunks = existsSync(path) ? await Array.fromAsync(decodeText(createReadStream(path))) : []
    return {fields: JSON.parse(chunks.join('') || '{}'), problems: []}
  } catch (error) {
    return {fields: {}, problems: [{message: `assets.json cannot be read: ${messageOf(error)}`}]}
  }
}

/** What people wrote about an asset, such as its title, credit or alternative text. */
export function ownFieldsOf(document: unknown): UnknownRecord {
  const fields = Object.entries(isRecord(document) ? document : {}).filter(
    ([name]) => /^[a-z]\w*$/i.test(name) && !NOT_COPIED.has(name),
  )
  // Assets go in before the documents that they may refer to, such as a media plugin's tags.
  visitObjects(fields, (object) => {
    if (isStrong(object)) object._weak = true
  })
  return Object.fromEntries(fields)
}
