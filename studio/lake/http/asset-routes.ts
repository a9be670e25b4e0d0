import {createHash} from 'node:crypto'
import {Hono} from 'hono'
import {z} from 'zod'
import {
  assetIdOf,
  assetName,
  PROJECT_ID,
  type AssetKind,
  type AssetName,
} from '../assets/asset-names.ts'
import type {Conversion} from '../assets/convert-image.ts'
import {geometryOf} from '../assets/image-geometry.ts'
import {imageParams, type ImageParams} from '../assets/image-params.ts'
import {isRecord} from '../documents/document.ts'
import {notFound} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {Services} from '../services.ts'
import type {LakeContext, LakeEnv} from './context.ts'
import {knownDataset} from './guards.ts'
import {readSearch} from './read-request.ts'
import {assetHeaders, notModified, sendFile} from './send-asset.ts'

const rasterFormat = z.enum(['jpg', 'png', 'webp', 'gif', 'avif'])

/** Returns nothing when the original is the answer. An SVG scales by itself, so only `fm` converts one. */
function conversionOf(
  fileName: string,
  {auto, ...params}: ImageParams,
  accept: string,
): Conversion | undefined {
  const [, width, height, extension] = /-(\d+)x(\d+)\.(\w+)$/.exec(fileName) ?? []
  if (extension === 'svg' && !params.fm) return undefined
  const asked = params.fm === 'pjpg' ? 'jpg' : params.fm
  const format =
    auto && accept.includes('image/webp') ? 'webp' : (asked ?? rasterFormat.parse(extension))
  if (format === extension && Object.keys(params).length === 0) return undefined
  const source = {width: Number(width), height: Number(height)}
  return {source, geometry: geometryOf(source, params), format, params}
}

/** The only content that needs no login. */
export function assetRoutes({assets, catalog, dataset}: Services) {
  function find(c: LakeContext, kind: AssetKind) {
    const name = assetName(kind, c.req.param('file') ?? '')
    const path = name && assets.pathOf(name)
    if (!name || !path) throw notFound(`There is no such ${kind}.`)
    const original = catalog.get(assetIdOf(name))?.originalFilename
    const dl = c.req.query('dl')
    const downloadAs = dl === '' ? (typeof original === 'string' ? original : name.fileName) : dl
    return {name, path, downloadAs}
  }

  /** A browser scales a picture itself, and a light original arrives sooner than a first conversion. */
  function canStandIn(c: LakeContext, name: AssetName, {format, params}: Conversion): boolean {
    const {w: _width, fit, ...others} = params
    return (
      c.req.header('sec-fetch-dest') === 'image' &&
      fit === 'max' &&
      Object.keys(others).length === 0 &&
      name.fileName.endsWith(`.${format}`) &&
      Number(catalog.get(assetIdOf(name))?.size) <= limits.standInBytes
    )
  }

  async function serveImage(c: LakeContext): Promise<Response> {
    const {name, path, downloadAs} = find(c, 'image')
    const params = readSearch(c, imageParams)
    const metadata = catalog.get(assetIdOf(name))?.metadata
    const wantsStill = params.frame ?? (params.fm && !['gif', 'webp'].includes(params.fm))
    const conversion =
      isRecord(metadata) && metadata.playsAsItIs && !wantsStill
        ? undefined
        : conversionOf(name.fileName, params, c.req.header('accept') ?? '')
    const tag = createHash('sha1')
      .update(JSON.stringify([name, conversion]))
      .digest('hex')
    const headers = assetHeaders(
      conversion ? `image.${conversion.format}` : name.fileName,
      tag,
      downloadAs,
    )
    if (params.auto) headers.set('vary', 'Accept')
    const cached = notModified(c, headers)
    if (cached) return cached
    if (!conversion) return sendFile(c, path, headers)
    if (!assets.isConverted(name, conversion) && canStandIn(c, name, conversion)) {
      // Whoever asks next meets any failure.
      assets.convert(name, conversion).catch(() => undefined)
      headers.set('cache-control', 'no-store')
      headers.delete('etag')
      return sendFile(c, path, headers)
    }
    return new Response(new Uint8Array(await assets.convert(name, conversion)), {headers})
  }

  async function serveFile(c: LakeContext): Promise<Response> {
    const {name, path, downloadAs} = find(c, 'file')
    const headers = assetHeaders(name.fileName, name.fileName, downloadAs)
    return notModified(c, headers) ?? sendFile(c, path, headers)
  }

  return new Hono<LakeEnv>()
    .get(`/images/${PROJECT_ID}/:dataset/:file/:vanityName?`, knownDataset(dataset), serveImage)
    .get(`/files/${PROJECT_ID}/:dataset/:file/:vanityName?`, knownDataset(dataset), serveFile)
}
