import type {SanityClient} from '@sanity/client'
import type {SeedDocument} from '../../starters/agency/builders/documents.ts'
import type {Progress} from '../progress.ts'
import {sampleSite} from '../../starters/agency/sample-site.ts'
import {commit} from '../store/write.ts'
import {ledgerOf, publishSeededDrafts, readLedger} from './ledger.ts'
import {planSeed, type SeedChoices} from './plan.ts'
import {mapReferences} from './references.ts'
import {uploadPictures} from './upload-pictures.ts'

export interface SeedOptions extends SeedChoices {
  picturesDir: string
  dryRun?: boolean
  progress?: Progress
}

/** A draft cannot hold a strong reference to what is not yet published, so it is weak until then. */
function asDraft(document: SeedDocument, willBePublished: Set<string>): SeedDocument {
  const draft = mapReferences(document, (reference) => {
    const target = sampleSite.find(({_id}) => _id === reference._ref)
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
  const seededBefore = ledger?.seeded ?? []
  const {fates, publishedIds} = await planSeed(client, sampleSite, seededBefore, options)
  const writes = [...(fates.get('created') ?? []), ...(fates.get('overwritten') ?? [])]
  if (options.dryRun || writes.length === 0) return fates

  const ids = [...writes, ...(fates.get('kept') ?? [])].map(({_id}) => _id)
  const willBePublished = new Set([...publishedIds, ...writes.map(({_id}) => _id)])
  const documents = await uploadPictures(client, writes, options.picturesDir, options.progress)
  const drafts = documents.map((document) => asDraft(document, willBePublished))
  const transactionId = await commit(client, [
    {createOrReplace: ledgerOf([...seededBefore, ...ids])},
    ...drafts.map((draft) => (options.overwrite ? {createOrReplace: draft} : {create: draft})),
  ])
  await publishSeededDrafts(client, transactionId)
  return fates
}

const ANY_CONTENT = `defined(*[!(_type in ["sanity.imageAsset", "sanity.fileAsset"])][0]._id)`

/** Seeds a dataset that has never held content, and leaves any other alone. True if it seeded. */
export async function seedIfNew(client: SanityClient, picturesDir: string): Promise<boolean> {
  const ledger = await readLedger(client)
  if (ledger) await publishSeededDrafts(client, ledger._rev)
  if (ledger || (await client.fetch<boolean>(ANY_CONTENT, {}, {perspective: 'raw'}))) return false
  await seedDataset(client, {picturesDir})
  return true
}
