import {setTimeout as sleep} from 'node:timers/promises'
import type {Mutation, SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {isStrong, visitObjects} from '../files/documents.ts'
import type {Scratch} from '../files/scratch.ts'
import {batchesOf} from '../store/batches.ts'
import {commit, replaceIfUnchanged} from '../store/write.ts'
import type {Asset} from './list-assets.ts'
import type {ImportOptions, Plan} from './plan.ts'
import {strengthen} from './strengthen.ts'
import {inWriteOrder} from './write-order.ts'

/** Of the time that a commit took, the share that is then left to a running site's visitors. */
const REST = 0.5

interface Job extends ImportOptions {
  plan: Plan
  scratch: Scratch
  assetIds: Map<Asset, string | undefined>
}

/** Points a document at the uploaded assets, and weakens each reference whose target is not there. */
function link(document: StoredDocument, isThere: (id: string) => boolean, {plan, assetIds}: Job) {
  const {byName} = plan.assets
  const idOf = (asset: Asset | undefined) => asset && assetIds.get(asset)
  const uploaded = new WeakSet<object>()
  visitObjects(document, (object) => {
    if (typeof object._sanityAsset === 'string') {
      const asset = byName.get(object._sanityAsset)
      const reference = {_type: 'reference', _ref: idOf(asset)}
      delete object._sanityAsset
      if (Object.keys(object).every((name) => name === '_key')) object._type = asset?.kind
      if (reference._ref) object.asset = reference
      uploaded.add(reference)
    } else if (typeof object._ref === 'string' && !uploaded.has(object)) {
      const assetId = idOf(byName.get(object._ref))
      if (assetId) object._ref = assetId
      else if (isStrong(object) && !isThere(object._ref)) object._weak = true
    }
  })
  return document
}

/** Writes in small transactions. A run that was cut off is finished by the next. */
export async function writeDocuments(client: SanityClient, job: Job) {
  const {plan, scratch, replace, progress} = job
  const order = inWriteOrder(plan.documents)
  const wanted = new Set(plan.writes)
  const there = new Set(plan.stored.keys())
  let done = 0

  for (const batch of batchesOf(order.filter((entry) => wanted.has(entry)))) {
    for (const {id} of batch) there.add(id)
    const mutations = batch.flatMap((entry): Mutation[] => {
      const document = link(scratch.read(entry), (id) => there.has(id), job)
      if (plan.adoptsImage(document)) document.mainImage = document.image
      if (entry.completes) return replaceIfUnchanged(document, entry.completes)
      return [replace ? {createOrReplace: document} : {createIfNotExists: document}]
    })
    const started = performance.now()
    await commit(client, mutations, plan.revisionPrefix)
    progress?.('Writing documents', (done += batch.length), wanted.size)
    await sleep(Math.min(100, REST * (performance.now() - started)))
  }
  await strengthen(client, order, plan.revisionPrefix, job)
}
