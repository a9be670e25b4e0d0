import {existsSync} from 'node:fs'
import {dirname, join} from 'node:path'
import type {SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {assetFileOf} from '../files/asset-names.ts'
import {
  ASSET_TYPES,
  isPrivateId,
  isSecret,
  isStrong,
  isSystemId,
  visitObjects,
} from '../files/documents.ts'
import {withScratch, type Place} from '../files/scratch.ts'
import type {Progress} from '../progress.ts'
import {streamDataset} from '../store/stream-dataset.ts'
import {downloadAssets} from './download-assets.ts'
import {ARCHIVE_FOLDER, archiveOf, linesOf, writeWhole} from './write-export.ts'

export interface ExportOptions {
  leads?: boolean
  drafts?: boolean
  overwrite?: boolean
  dryRun?: boolean
  progress?: Progress
}

function checkDestination(file: string, {overwrite}: ExportOptions) {
  if (!/\.(tar\.gz|tgz|ndjson)$/i.test(file)) {
    throw new Error(`${file} must end in .tar.gz, or in .ndjson to leave the assets' files out.`)
  }
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`)
  if (existsSync(file) && !overwrite) throw new Error(`${file} exists. --overwrite replaces it.`)
}

function whyLeftOut(document: StoredDocument, {leads, drafts = true}: ExportOptions) {
  const {_id} = document
  if (isSecret(document) || isSystemId(_id)) return 'system'
  if (isPrivateId(_id) && !leads) return 'leads'
  return !drafts && publishedIdOf(_id) !== _id ? 'drafts' : undefined
}

/** Names assets by their files, and weakens references to what the export lacks, so that it imports. */
function detach(document: StoredDocument, inArchive: Set<string>, absent: Set<string>) {
  visitObjects(document, (object) => {
    const id = stringAt(object, 'asset', '_ref') ?? ''
    const file = inArchive.has(id) && !valueAt(object, 'asset', '_weak') && assetFileOf(id)
    if (file) {
      object._sanityAsset = `${file.kind}@file://./${file.path}`
      delete object.asset
    }
    if (isStrong(object) && absent.has(object._ref)) object._weak = true
  })
  return document
}

export async function exportDataset(
  client: SanityClient,
  file: string,
  options: ExportOptions = {},
) {
  checkDestination(file, options)
  const isArchive = !/\.ndjson$/i.test(file)

  return withScratch(async (scratch) => {
    const places: Place[] = []
    const types: string[] = []
    const assets: StoredDocument[] = []
    const leftOut = {system: 0, leads: 0, drafts: 0}
    const absent = new Set<string>()
    for await (const document of streamDataset(client)) {
      const reason = whyLeftOut(document, options)
      if (reason) {
        leftOut[reason]++
        absent.add(document._id)
      } else if (ASSET_TYPES.includes(document._type)) {
        assets.push(document)
      } else {
        places.push(scratch.keep(document))
        types.push(document._type)
      }
      options.progress?.('Reading documents', places.length)
    }
    const summary = {types, assets: assets.length, isArchive, leftOut, lostAssets: Array<string>()}
    if (options.dryRun) return summary

    const folder = join(scratch.folder, ARCHIVE_FOLDER)
    const wanted = isArchive ? assets : []
    const {saved, described} = await downloadAssets(client, wanted, folder, options.progress)
    const lostAssets = wanted.map(({_id}) => _id).filter((id) => !saved.has(id))
    for (const id of lostAssets) absent.add(id)

    function* documents() {
      if (!isArchive) yield* assets
      for (const place of places) yield detach(scratch.read(place), saved, absent)
    }
    const lines = linesOf(documents())
    await writeWhole(file, isArchive ? await archiveOf(scratch.folder, lines, described) : lines)
    return {...summary, assets: assets.length - lostAssets.length, lostAssets}
  })
}
