import {join} from 'node:path'
import type {SanityClient} from '@sanity/client'
import type {Model} from '../../../schemas/model/model.ts'
import type {SeedDocument} from '../../starters/builders/documents.ts'
import {DEFAULT_STARTER, type StarterName} from '../../starters/names.ts'
import {STARTERS} from '../../starters/starters.ts'
import type {Progress} from '../progress.ts'
import {commit} from '../store/write.ts'
import {keptBy, uploadGivenFiles} from './given-files.ts'
import {ledgerOf, publishSeededDrafts, readLedger, starterIn} from './ledger.ts'
import {planSeed, type SeedChoices} from './plan.ts'
import {mapReferences} from './references.ts'
import {uploadPictures} from './upload-pictures.ts'

export interface SeedOptions extends SeedChoices {
  model: Model
  startersDir: string
  /** Asked for by name. Without it, the dataset's own or, for a new one, `usual`. */
  starter?: StarterName
  usual?: StarterName
  dryRun?: boolean
  progress?: Progress
}

/** A draft cannot hold a strong reference to what is not yet published, so it is weak until then. */
function asDraft(
  document: SeedDocument,
  willBePublished: Set<string>,
  site: SeedDocument[],
): SeedDocument {
  const draft = mapReferences(document, (reference) => {
    const target = site.find(({_id}) => _id === reference._ref)
    if (reference._weak || !target) return reference
    const strengthen = willBePublished.has(target._id) && {
      _strengthenOnPublish: {type: target._type},
    }
    return {...reference, _weak: true, ...strengthen}
  })
  return {...draft, _id: `drafts.${document._id}`}
}

/** Adds the sample documents that this dataset has never had. Returns each document's fate. */
export async function seedDataset(client: SanityClient, options: SeedOptions) {
  const ledger = await readLedger(client)
  if (ledger && !options.dryRun) await publishSeededDrafts(client, ledger._rev)
  const own = starterIn(ledger)
  const starter = options.starter ?? own ?? options.usual ?? DEFAULT_STARTER
  const site = keptBy(client, STARTERS[starter])
  const seededBefore = ledger?.seeded ?? []
  const {fates, joins, publishedIds} = await planSeed(client, site, seededBefore, options)
  const writes = [...(fates.get('created') ?? []), ...(fates.get('overwritten') ?? [])]
  if (options.dryRun || writes.length === 0) return fates

  const ids = [...writes, ...(fates.get('kept') ?? [])].map(({_id}) => _id)
  const willBePublished = new Set([...publishedIds, ...writes.map(({_id}) => _id)])
  const documents = await uploadPictures(
    client,
    await uploadGivenFiles(client, writes, join(options.startersDir, starter, 'files')),
    join(options.startersDir, starter, 'pictures'),
    options.progress,
  )
  const drafts = documents.map((document) => asDraft(document, willBePublished, site))
  const transactionId = await commit(client, [
    {createOrReplace: ledgerOf([...seededBefore, ...ids], own ?? starter)},
    ...drafts.map((draft) => (options.overwrite ? {createOrReplace: draft} : {create: draft})),
    ...joins,
  ])
  await publishSeededDrafts(client, transactionId)
  return fates
}

const ANY_CONTENT = `defined(*[!(_type in ["sanity.imageAsset", "sanity.fileAsset"])][0]._id)`

/** Seeds a dataset that has never held content, and leaves any other alone. Returns what to tell. */
export async function seedIfNew(client: SanityClient, options: SeedOptions) {
  const {starter, usual = DEFAULT_STARTER} = options
  const ledger = await readLedger(client)
  if (ledger) await publishSeededDrafts(client, ledger._rev)
  if (ledger || (await client.fetch<boolean>(ANY_CONTENT, {}, {perspective: 'raw'}))) {
    const isOther = starter && starter !== starterIn(ledger)
    return isOther
      ? `This dataset has content already, so the ${starter} starter was not added. To begin again, set DATA_DIR to an empty folder.`
      : undefined
  }
  await seedDataset(client, options)
  const name = starter ?? usual
  return `Seeded a new dataset with the ${name === DEFAULT_STARTER ? 'sample site' : `${name} starter`}.`
}
