import {createHash} from 'node:crypto'
import {createReadStream} from 'node:fs'
import {mkdir} from 'node:fs/promises'
import {dirname, join} from 'node:path'
import {pipeline} from 'node:stream/promises'
import type {SanityClient} from '@sanity/client'
import pLimit from 'p-limit'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {stringAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {statusOf} from '../../../schemas/rules/store-errors.ts'
import {assetFileOf, DERIVED_ASSET_FIELDS} from '../files/asset-names.ts'
import {saveReply} from '../files/save-reply.ts'
import type {Progress} from '../progress.ts'
import {messageOf} from '../store/retry.ts'
import {withToken, fetchThrough, isEmbedded} from '../store/target.ts'

const AT_ONCE = 4

function requestFor(client: SanityClient, asset: StoredDocument) {
  // The store's own `url` follows SITE_URL, which this machine may be unable to reach.
  if (isEmbedded(client)) {
    return fetchThrough(client, `${client.config().apiHost}/${stringAt(asset, 'path')}`)
  }
  const url = new URL(stringAt(asset, 'url') ?? '')
  // Sanity's CDN encodes an image anew, unless a project member asks for the original.
  const isOriginal = url.origin === 'https://cdn.sanity.io' && asset._type === 'sanity.imageAsset'
  if (isOriginal) url.searchParams.set('dlRaw', 'true')
  return fetchThrough(client, url.href, isOriginal ? withToken(client) : {})
}

/** Saves each asset's file. Returns the ids that it saved, and the content of `assets.json`. */
export async function downloadAssets(
  client: SanityClient,
  assets: StoredDocument[],
  folder: string,
  progress?: Progress,
) {
  const saved = new Set<string>()
  const described: Record<string, UnknownRecord> = {}
  let failure: Error | undefined

  async function download(asset: StoredDocument) {
    const file = assetFileOf(asset._id)
    if (!file || failure) return
    const path = join(folder, file.path)
    await mkdir(dirname(path), {recursive: true})
    await saveReply(() => requestFor(client, asset), path)
    const sha1 = createHash('sha1')
    await pipeline(createReadStream(path), sha1)
    described[`${file.kind}-${sha1.digest('hex')}`] = Object.fromEntries(
      Object.entries(asset).filter(([name]) => !DERIVED_ASSET_FIELDS.includes(name)),
    )
    saved.add(asset._id)
    progress?.('Saving assets', saved.size, assets.length)
  }

  await pLimit(AT_ONCE).map(assets, (asset) =>
    download(asset).catch((error: unknown) => {
      if (statusOf(error) === 404) return
      failure ??= new Error(`${asset._id} could not be saved: ${messageOf(error)}`)
    }),
  )
  if (failure) throw failure
  return {saved, described}
}
