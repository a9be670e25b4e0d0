import {randomUUID} from 'node:crypto'
import {realpath, stat} from 'node:fs/promises'
import {isAbsolute, join, relative, sep} from 'node:path'
import type {SanityClient} from '@sanity/client'
import sharp from 'sharp'
import {saveReply} from '../files/save-reply.ts'
import type {Progress} from '../progress.ts'
import {messageOf} from '../store/retry.ts'
import {isEmbedded} from '../store/target.ts'
import {isRemote, type Asset} from './list-assets.ts'

const DOWNLOAD_MS = 300_000

export const mostUploadBytes = (client: SanityClient) => (isEmbedded(client) ? 50e6 : 100e6)

export interface AssetRules {
  /** Local files must be in one of these, or a stranger's file could publish any on this machine. */
  folders: string[]
  mostBytes: number
  downloadTo: string | undefined
  progress?: Progress
}

async function isWithin(folder: string, path: string) {
  const way = relative(await realpath(folder), await realpath(path))
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

async function locate(asset: Asset, {folders, downloadTo, mostBytes}: AssetRules) {
  const {location} = asset
  if (isRemote(asset) && downloadTo) {
    const path = join(downloadTo, randomUUID())
    const download = () => fetch(location, {signal: AbortSignal.timeout(DOWNLOAD_MS)})
    await saveReply(download, path, mostBytes)
    return path
  }
  if (!(await stat(location).catch(() => undefined))?.isFile()) {
    throw new Error('there is no such file')
  }
  for (const folder of folders) if (await isWithin(folder, location)) return location
  throw new Error("it is outside the file's folder. Name its own with --assets-from")
}

export async function checkContent({kind}: Pick<Asset, 'kind'>, path: string, mostBytes: number) {
  const {size} = await stat(path)
  if (size === 0) throw new Error('it is empty')
  if (size > mostBytes) throw new Error(`it is larger than ${mostBytes / 1e6} MB`)
  if (kind === 'file') return
  await sharp(path, {limitInputPixels: false})
    .metadata()
    .catch(() => Promise.reject(new Error('it is not an image')))
}

/** Gets each asset as a local file, or says why not. With no `downloadTo`, remote ones are passed over. */
export async function checkAssets(assets: Asset[], rules: AssetRules) {
  const paths = new Map<Asset, string>()
  const faults = new Map<Asset, string>()
  for (const [index, asset] of assets.entries()) {
    if (isRemote(asset) && !rules.downloadTo) continue
    try {
      const path = await locate(asset, rules)
      await checkContent(asset, path, rules.mostBytes)
      paths.set(asset, path)
    } catch (error) {
      faults.set(asset, messageOf(error))
    }
    rules.progress?.('Checking assets', index + 1, assets.length)
  }
  return {paths, faults}
}
