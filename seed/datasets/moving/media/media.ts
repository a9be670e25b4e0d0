import {hash} from 'node:crypto'
import {rm} from 'node:fs/promises'
import {join, posix} from 'node:path'
import pLimit from 'p-limit'
import {Refusal} from '../../files/problems.ts'
import type {Asset} from '../../import/list-assets.ts'
import type {AssetIds, Plan} from '../../import/plan.ts'
import type {Job} from '../job.ts'
import type {Item, OldSite, Upload} from '../old-site.ts'
import {isWritten, type Arrival} from '../plan/arrivals.ts'
import type {Survey} from '../plan/survey.ts'
import {createDownloader} from './download.ts'
import {inlinePicture} from './inline-picture.ts'
import {extensionOf, kindOf, NOT_FOUND, obtain} from './obtain.ts'

const AT_ONCE = 4
const ADVICE =
  'Name the folder of uploads with --assets-from, or fetch them from the old site with --download. --allow-missing imports the text without them.'

interface Wanted {
  upload: Upload
  users: Set<Arrival>
  asset?: Asset
  fault?: string
}

/** It ends as an asset's id does, which is how validation tells a video's format. */
const keyOf = (upload: Upload) => `${hash('sha1', upload.key).slice(0, 16)}-${extensionOf(upload)}`

export type Media = ReturnType<typeof createMedia>

/** The old site's pictures and files: which are wanted, and the asset that each becomes. */
export function createMedia(site: OldSite, {ledger, byId}: Survey, job: Job) {
  const all = new Map<string, Wanted>()
  const paths = new Map<Asset, string>()
  const downloads = join(job.downloadsDir ?? job.scratch.folder, site.prefix)
  const assetOf = (upload: Upload | undefined) => upload && all.get(keyOf(upload))?.asset

  /** Each mention of a file may name another copy of it. */
  function want(upload: Upload | undefined, user?: Arrival) {
    if (!upload) return
    const wanted = all.get(keyOf(upload)) ?? {upload: {...upload}, users: new Set<Arrival>()}
    for (const list of ['files', 'urls', 'addresses'] as const)
      wanted.upload[list] = [...new Set([...wanted.upload[list], ...upload[list]])]
    if (user) wanted.users.add(user)
    all.set(keyOf(upload), wanted)
  }
  for (const upload of site.uploads) want(upload)

  async function find(key: string, wanted: Wanted, means: Parameters<typeof obtain>[1]) {
    const {upload, users} = wanted
    const [user] = users.values().filter(isWritten)
    const fields = {originalFilename: posix.basename(upload.name)}
    const asset = {...user?.item.place, kind: kindOf(upload), location: upload.name, fields}
    const formerId = ledger.get(key)
    if (formerId && byId.has(formerId)) wanted.asset = {...asset, formerId}
    // Staff have deleted it, and no new text needs it.
    if (wanted.asset || (formerId && !user)) return
    const {path, fault} = await obtain(upload, means)
    if (path || (job.dryRun && job.download && upload.urls.length > 0)) {
      wanted.asset = {...asset, isSpare: !user}
      if (path) paths.set(wanted.asset, path)
    } else wanted.fault = fault
  }

  function accountForFaults() {
    const problems = [...all.values()].flatMap(({upload: {name}, users, fault}) => {
      if (!fault) return []
      const detail = fault === NOT_FOUND ? name : `${name} (${fault})`
      if (users.size === 0) job.report.say('unused', detail)
      for (const {note} of users) note('missing', detail)
      const [user] = users.values().filter(isWritten)
      return user ? {...user.item.place, message: `${name} cannot be used: ${fault}.`} : []
    })
    if (problems.length > 0 && !job.allowMissing) throw new Refusal(job.file, problems, ADVICE)
  }

  async function gather(mostBytes: number): Promise<Plan['assets']> {
    const download =
      job.download && !job.dryRun ? createDownloader(downloads, mostBytes) : undefined
    let done = 0
    await pLimit(AT_ONCE).map(all, async ([key, wanted]) => {
      await find(key, wanted, {mostBytes, download})
      job.progress?.(download ? 'Fetching assets' : 'Checking assets', ++done, all.size)
    })
    accountForFaults()
    const byName = new Map([...all].flatMap(([key, {asset}]) => (asset ? [[key, asset]] : [])))
    const {present = [], uploads = []} = Object.groupBy(byName.values(), ({formerId}) =>
      formerId ? 'present' : 'uploads',
    )
    return {byName, present, uploads, paths, fields: {}, nameOf: ({location}) => location}
  }

  function idOf(upload: Upload, uploaded?: AssetIds) {
    const asset = assetOf(upload)
    return asset && (uploaded?.get(asset) ?? asset.formerId)
  }

  return {
    want,
    gather,
    idOf,
    at: (src: string, from: Item) =>
      inlinePicture(src, job.scratch.folder) ?? site.uploadAt(src, from),
    /** The value of an image or file field, if the upload can be had. */
    fieldOf: (upload: Upload | undefined) =>
      upload && assetOf(upload) && {_type: kindOf(upload), _sanityAsset: keyOf(upload)},
    uploads: () => all.values().map(({upload}) => upload),
    /** Those that use a file which only this run brings. */
    completed: () =>
      all.values().flatMap(({asset, users}) => (asset && !asset.formerId ? users : [])),
    entries: (uploaded: AssetIds) =>
      [...all].flatMap(([key, {upload}]): [string, string][] => {
        const id = idOf(upload, uploaded)
        return id ? [[key, id]] : []
      }),
    removeDownloads: () => rm(downloads, {recursive: true, force: true}),
  }
}
