import {hash} from 'node:crypto'
import {relative} from 'node:path'
import type {SanityClient} from '@sanity/client'
import {BOOK_TYPE} from '../../../schemas/publishing/address-history.ts'
import {importRevisionPrefix} from '../../../schemas/rules/import-revisions.ts'
import {openSource} from '../files/open-source.ts'
import {Refusal, type Problem} from '../files/problems.ts'
import type {Scratch} from '../files/scratch.ts'
import {storedTypes} from '../store/look-up.ts'
import {readAssetFields} from './asset-fields.ts'
import {checkAssets, mostUploadBytes} from './check-assets.ts'
import {isRemote, listAssets, type Asset} from './list-assets.ts'
import {imageAdoption} from './main-image.ts'
import type {ImportOptions, Plan} from './plan.ts'
import {readFile} from './read-file.ts'

/** Checks a whole file against the dataset and decides what to write. It writes nothing. */
export async function planImport(
  client: SanityClient,
  file: string,
  scratch: Scratch,
  options: ImportOptions,
): Promise<Plan> {
  const refuseIfAny = (problems: Problem[]) => {
    if (problems.length > 0) throw new Refusal(file, problems)
  }
  const source = await openSource(file, scratch.folder)
  if (source.format !== 'dataset') {
    const {planMove} = await import('../moving/plan/plan-move.ts')
    return planMove(client, source, {...options, file, scratch})
  }
  const contents = await readFile(source.dataFile, scratch, options)
  const assets = await listAssets(contents, source, scratch)
  const described = await readAssetFields(source.folder)
  refuseIfAny([...contents.problems, ...assets.problems, ...described.problems])

  const {skipped} = contents
  const {books = [], documents = []} = Object.groupBy(contents.documents, ({type}) =>
    type === BOOK_TYPE ? 'books' : 'documents',
  )
  const inFile = new Set(documents.map(({id}) => id))
  const stored = await storedTypes(client, [
    ...inFile,
    ...documents.flatMap(({strongReferences}) => strongReferences),
    ...assets.all.flatMap(({formerId}) => formerId ?? []),
  ])
  const writes = documents.filter(({id}) => options.replace || !stored.has(id))
  refuseIfAny(
    writes
      .filter(({id, type}) => (stored.get(id) ?? type) !== type)
      .map(({id, type, line}) => ({
        line,
        message: `"${id}" is a ${type} here and a ${stored.get(id)} in the dataset. Give it another id, or delete that one.`,
      })),
  )

  const exists = (id: string) => inFile.has(id) || stored.has(id)
  const missing: Problem[] = writes.flatMap(({id, line, strongReferences}) =>
    strongReferences
      .filter((target) => !exists(target) && !assets.byName.has(target))
      .map((target) => ({
        line,
        message: `"${id}" refers to "${target}", which is in neither the file nor the dataset.`,
      })),
  )
  const refuseIfMissing = () => {
    if (options.allowMissing || missing.length === 0) return
    const advice =
      '--allow-missing imports the rest, with weak references and without these assets.'
    throw new Refusal(file, missing, advice)
  }
  refuseIfMissing()

  // What only kept documents use is left alone: staff may have deleted it since the last import.
  const usedBy = (entries: typeof documents) =>
    new Set(
      entries
        .flatMap((entry) => [...entry.assets, ...entry.strongReferences])
        .map((name) => assets.byName.get(name)),
    )
  const [needed, used] = [usedBy(writes), usedBy(documents)]
  const isStored = ({formerId}: Asset) => stored.has(formerId ?? '')
  const wanted = assets.all.filter(
    (each) => !isStored(each) && (needed.has(each) || !used.has(each)),
  )
  const {paths, faults} = await checkAssets(wanted, {
    folders: [source.folder, ...(options.assetsFrom ? [options.assetsFrom] : [])],
    mostBytes: mostUploadBytes(client),
    downloadTo: options.dryRun ? undefined : scratch.folder,
    progress: options.progress,
  })
  const nameOf = (asset: Asset) =>
    isRemote(asset) ? asset.location : relative(source.folder, asset.location)
  for (const [asset, fault] of faults) {
    missing.push({line: asset.line, message: `${nameOf(asset)} cannot be used: ${fault}.`})
  }
  refuseIfMissing()

  return {
    model: options.model,
    documents,
    books,
    writes,
    skipped,
    missing,
    stored,
    revisionPrefix: importRevisionPrefix(hash('sha1', [...inFile].join())),
    regrouped: contents.regrouped,
    adoptsImage: imageAdoption(documents),
    assets: {
      byName: assets.byName,
      present: assets.all.filter(isStored),
      uploads: wanted.filter((asset) => !faults.has(asset)),
      fields: described.fields,
      paths,
      nameOf,
    },
  }
}
