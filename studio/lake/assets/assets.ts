import {createHash} from 'node:crypto'
import {extname, join} from 'node:path'
import {getExtension} from 'hono/utils/mime'
import pLimit from 'p-limit'
import {ownerCaller, type Caller} from '../accounts/roles.ts'
import {badRequest, LakeError} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {Writer} from '../mutations/writer.ts'
import type {LakeSettings} from '../settings.ts'
import type {Catalog} from '../storage/catalog.ts'
import {unlessFull} from '../storage/full-disk.ts'
import {AssetFiles} from './asset-files.ts'
import {addressOf, assetIdOf, assetNameOfId, type AssetKind, type AssetName} from './asset-names.ts'
import {convertImage, isCostly, type Conversion} from './convert-image.ts'
import {ImageCache} from './image-cache.ts'
import {mediaTypeOf} from './media-types.ts'
import {IMAGE_TYPES, prepareImage} from './prepare-image.ts'

export interface Upload {
  kind: AssetKind
  bytes: Buffer
  contentType: string | undefined
  /** What the uploader says about the asset, such as its title. */
  fields: {originalFilename?: string; [field: string]: unknown}
}

const sha1 = (data: Buffer | string) => createHash('sha1').update(data).digest('hex')

const cacheNameOf = ({fileName}: AssetName, conversion: Conversion) =>
  `${fileName}-${sha1(JSON.stringify(conversion))}.${conversion.format}`

function describeFile({bytes, contentType, fields}: Upload) {
  const declared = contentType?.match(/^[\w.+-]+\/[\w.+-]+/)?.[0].toLowerCase()
  const named = extname(fields.originalFilename ?? '')
    .toLowerCase()
    .match(/^\.([a-z0-9]{1,10})$/)?.[1]
  const extension = named ?? getExtension(declared ?? '') ?? 'bin'
  const mimeType =
    mediaTypeOf(`.${extension}`)?.split(';')[0] ?? declared ?? 'application/octet-stream'
  return {bytes, suffix: '', facts: {extension, mimeType}}
}

async function describeImage(upload: Upload) {
  const {bytes, extension, metadata} = await prepareImage(upload.bytes)
  const suffix = `-${metadata.dimensions.width}x${metadata.dimensions.height}`
  return {bytes, suffix, facts: {extension, mimeType: IMAGE_TYPES[extension], metadata}}
}

export function createAssets(settings: LakeSettings, catalog: Catalog, writer: Writer) {
  const files = new AssetFiles(settings.dataDir)
  const cache = new ImageCache(join(settings.dataDir, 'cache', 'images'), settings.log)
  // More would fill Node's thread pool, and reading static files would wait behind them.
  const ordinary = {queue: pLimit(2), mostWaiting: limits.waitingImageJobs}
  const costly = {queue: pLimit(1), mostWaiting: limits.waitingCostlyImageJobs}

  function queued<T>(work: () => Promise<T>, isHeavy = false): Promise<T> {
    const {queue, mostWaiting} = isHeavy ? costly : ordinary
    if (queue.pendingCount < mostWaiting) return queue(work)
    throw new LakeError(503, 'busyError', 'Too many images are waiting to be converted.', {
      retryAfter: 5,
    })
  }

  async function upload(given: Upload, caller: Caller) {
    if (given.bytes.length === 0) throw badRequest('The upload is empty.')
    const {kind, fields} = given
    const {bytes, suffix, facts} =
      kind === 'image' ? await queued(() => describeImage(given)) : describeFile(given)
    const sha1hash = Buffer.from(
      await crypto.subtle.digest('SHA-1', new Uint8Array(bytes)),
    ).toString('hex')
    const name = {kind, fileName: `${sha1hash}${suffix}.${facts.extension}`}
    const _id = assetIdOf(name)
    const {document, heard} = await files.add(name, bytes, () => {
      const address = addressOf(name, settings)
      const existing = catalog.get(_id)
      if (existing?.url === address.url) return {document: existing}
      const own = {
        _id,
        _type: `sanity.${kind}Asset`,
        assetId: sha1hash,
        sha1hash,
        size: bytes.length,
      }
      const written = writer.write({caller, isUpload: true}, (transaction) =>
        transaction.put({...existing, ...fields, ...facts, ...own, ...address}),
      )
      return {document: catalog.get(_id), heard: written.heard}
    })
    await heard
    return document
  }

  function convert(name: AssetName, conversion: Conversion): Promise<Buffer> {
    return cache.get(cacheNameOf(name, conversion), () =>
      queued(() => convertImage(files.pathOf(name), conversion), isCostly(conversion)),
    )
  }

  /** Asset documents hold absolute URLs, which go stale when the site or dataset is renamed. */
  function updateAddresses(): void {
    const ids = [
      ...catalog.types.find('sanity.imageAsset'),
      ...catalog.types.find('sanity.fileAsset'),
    ]
    const moved = ids.flatMap((id) => {
      const name = assetNameOfId(id)
      const address = name && addressOf(name, settings)
      return address && catalog.get(id)?.url !== address.url && files.has(name)
        ? [{id, address}]
        : []
    })
    while (moved.length > 0) {
      const batch = moved.splice(0, 200)
      writer.write({caller: ownerCaller}, (transaction) => {
        for (const {id, address} of batch) transaction.patch(id, {set: address})
      })
    }
  }

  writer.onCommit(({changes}) => {
    for (const {id, after} of changes) {
      const name = after ? undefined : assetNameOfId(id)
      if (!name) continue
      files.remove(name)
      cache.forget(name.fileName)
    }
  })
  unlessFull(settings.log, "The uploads' addresses were not updated", updateAddresses)

  return {
    upload,
    convert,
    isConverted: (name: AssetName, conversion: Conversion) =>
      cache.has(cacheNameOf(name, conversion)),
    pathOf: (name: AssetName) =>
      catalog.get(assetIdOf(name)) && files.has(name) ? files.pathOf(name) : undefined,
    idle: () => cache.idle(),
  }
}
