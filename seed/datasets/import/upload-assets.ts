import {hash} from 'node:crypto'
import {readFile} from 'node:fs/promises'
import {basename} from 'node:path'
import type {SanityClient} from '@sanity/client'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {statusOf} from '../../../schemas/rules/store-errors.ts'
import {ASSET_TYPES} from '../files/documents.ts'
import {Refusal} from '../files/problems.ts'
import type {Progress} from '../progress.ts'
import {storedOutlines} from '../store/look-up.ts'
import {messageOf} from '../store/retry.ts'
import {commit, upload} from '../store/write.ts'
import {ownFieldsOf} from './asset-fields.ts'
import {isRemote, type Asset} from './list-assets.ts'
import type {ImportOptions, Plan} from './plan.ts'

/** The store has read the file and will not take it. */
const REFUSED = [400, 413, 415, 422]

interface Job extends Pick<ImportOptions, 'allowMissing'> {
  file: string
  progress?: Progress
}

const filenameOf = (asset: Asset) =>
  basename(isRemote(asset) ? new URL(asset.location).pathname : asset.location)

/** Returns each asset's id here, which differs from its former one if the store removed camera data. */
export async function uploadAssets(client: SanityClient, plan: Plan, job: Job) {
  const {present, paths, fields: described, nameOf} = plan.assets
  const ids = new Map(present.map((asset) => [asset, asset.formerId]))
  const added = new Set<string>()
  const before = paths.size > 0 ? await storedOutlines(client, ASSET_TYPES, []) : []
  const known = new Set(before.map(({_id}) => _id))

  async function add(asset: Asset, path: string) {
    const bytes = await readFile(path)
    const fields = ownFieldsOf(
      asset.fields ?? valueAt(described, `${asset.kind}-${hash('sha1', bytes)}`),
    )
    const {originalFilename: _name, ...rest} = fields
    const filename = stringAt(fields, 'originalFilename') ?? filenameOf(asset)
    const {_id} = await upload(client, asset.kind, bytes, filename)
    ids.set(asset, _id)
    if (known.has(_id)) return
    added.add(_id)
    if (Object.keys(rest).length > 0) await commit(client, [{patch: {id: _id, set: rest}}])
  }

  for (const [index, [asset, path]] of [...paths].entries()) {
    try {
      await add(asset, path)
    } catch (error) {
      if (!REFUSED.includes(statusOf(error))) throw error
      const problem = {
        file: asset.file,
        line: asset.line,
        message: `${nameOf(asset)} cannot be used: ${messageOf(error)}`,
      }
      plan.missing.push(problem)
      if (job.allowMissing || asset.isSpare) continue
      // Damage inside an image shows only now, so what went before it is taken back.
      for (const id of added) await commit(client, [{delete: {id}}])
      throw new Refusal(job.file, [problem], '--allow-missing imports the rest.')
    }
    job.progress?.('Uploading assets', index + 1, paths.size)
  }
  return {ids, added: added.size}
}
