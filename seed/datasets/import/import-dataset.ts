import type {SanityClient} from '@sanity/client'
import {Refusal} from '../files/problems.ts'
import {withScratch} from '../files/scratch.ts'
import {messageOf} from '../store/retry.ts'
import {mergeAddresses} from './merge-addresses.ts'
import {overwrittenEdits} from './overwritten-edits.ts'
import {planImport} from './plan-import.ts'
import type {ImportOptions} from './plan.ts'
import {remarksOn} from './remarks.ts'
import {uploadAssets} from './upload-assets.ts'
import {writeDocuments} from './write-documents.ts'

export type ImportSummary = Awaited<ReturnType<typeof importDataset>>

/** Checks a file, then writes its assets and documents. A bad file throws a `Refusal`. */
export const importDataset = (client: SanityClient, file: string, options: ImportOptions) =>
  withScratch(async (scratch) => {
    const plan = await planImport(client, file, scratch, options)
    const overwritten = await overwrittenEdits(client, plan, scratch, file)
    let addedAssets = plan.assets.uploads.length

    try {
      if (!options.dryRun) {
        const {ids, added} = await uploadAssets(client, plan, {...options, file})
        addedAssets = added
        await plan.move?.prepareSite()
        await writeDocuments(client, {...options, plan, scratch, assetIds: ids})
        await mergeAddresses(client, plan.books.values().map(scratch.read))
        await plan.move?.finish(ids)
      }
    } catch (error) {
      if (error instanceof Refusal) throw error
      const advice = 'What was written stays. Run the same command again to finish.'
      throw new Error(`The import stopped: ${messageOf(error)}\n${advice}`, {cause: error})
    }

    const {created = [], replaced = []} = Object.groupBy(plan.writes, ({id}) =>
      plan.stored.has(id) ? 'replaced' : 'created',
    )
    return {
      /** The type of each document. */
      created: created.map(({type}) => type),
      replaced: replaced.map(({type}) => type),
      kept: plan.move?.kept ?? plan.documents.length - plan.writes.length,
      addedAssets,
      remarks: [...overwritten, ...(await remarksOn(client, plan, scratch))],
    }
  })
