import type {SanityClient} from '@sanity/client'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {ASSET_TYPES, isSecret, isSystemId, visitObjects} from '../files/documents.ts'
import {withScratch, type Place} from '../files/scratch.ts'
import {planImport} from '../import/plan-import.ts'
import type {ImportOptions} from '../import/plan.ts'
import type {Progress} from '../progress.ts'
import {storedAddresses, storedOutlines} from '../store/look-up.ts'
import {streamDataset} from '../store/stream-dataset.ts'
import {applyRules} from './apply-rules.ts'
import {outlineOf} from './local-client.ts'

export const validateDataset = (client: SanityClient, model: Model, progress?: Progress) =>
  withScratch(async (scratch) => {
    const ids = new Set<string>()
    const places: Place[] = []
    const outlines: StoredDocument[] = []
    for await (const document of streamDataset(client)) {
      ids.add(document._id)
      progress?.('Reading documents', ids.size)
      if (ASSET_TYPES.includes(document._type)) continue
      if (isSecret(document) || isSystemId(document._id)) continue
      places.push(scratch.keep(document))
      const outline = outlineOf(document)
      if (outline) outlines.push(outline)
    }
    return applyRules(places, {
      model,
      read: scratch.read,
      outlines,
      exists: (id) => ids.has(id),
      progress,
    })
  })

/** Judges a file as the dataset would hold it after `import --replace`. It downloads nothing. */
export const validateFile = (client: SanityClient, file: string, options: ImportOptions) =>
  withScratch(async (scratch) => {
    const plan = await planImport(client, file, scratch, {...options, replace: true, dryRun: true})
    const ids = new Set(plan.documents.map(({id}) => id))
    const stored = [
      ...(await storedAddresses(client, options.model)),
      ...(await storedOutlines(client, ['siteStructure'], ['pageKinds'])),
      ...(plan.move?.settings ?? (await storedOutlines(client, ['siteSettings'], ['languages']))),
      ...(await storedOutlines(client, ['redirect'], ['from', 'to'])),
    ]
    const outlines = [
      ...stored.filter(({_id}) => !ids.has(_id)),
      ...plan.documents.flatMap((entry) => outlineOf(scratch.read(entry)) ?? []),
    ]

    function read(place: Place) {
      const document = scratch.read(place)
      visitObjects(document, (object) => {
        if (!object._sanityAsset) return
        object.asset = {_type: 'reference', _ref: object._sanityAsset}
        delete object._sanityAsset
      })
      return document
    }
    const exists = (id: string) => ids.has(id) || plan.stored.has(id) || plan.assets.byName.has(id)
    return applyRules(plan.documents, {...options, read, outlines, exists})
  })
