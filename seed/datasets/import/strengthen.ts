import type {Mutation, SanityClient} from '@sanity/client'
import {isRecord} from '../../../schemas/rules/records.ts'
import {isStrong} from '../files/documents.ts'
import type {Scratch} from '../files/scratch.ts'
import type {Progress} from '../progress.ts'
import {batchesOf} from '../store/batches.ts'
import {commit, replaceIfUnchanged} from '../store/write.ts'
import type {Entry} from './read-file.ts'

/** Makes strong, in place, the references to `targets` that are strong in the file. True if any was not. */
function restore(stored: unknown, inFile: unknown, targets: Set<string>): boolean {
  if (Array.isArray(stored) && Array.isArray(inFile)) {
    return stored.map((item, index) => restore(item, inFile[index], targets)).includes(true)
  }
  if (!isRecord(stored) || !isRecord(inFile)) return false
  if (isStrong(inFile) && targets.has(inFile._ref) && stored._ref === inFile._ref) {
    return stored._weak === true && !stored._strengthenOnPublish && delete stored._weak
  }
  return Object.keys(stored)
    .map((name) => restore(stored[name], inFile[name], targets))
    .includes(true)
}

/**
 * Closes the circles of references that did not fit one transaction. It looks at kept documents
 * too, since they may be from a run that was cut off before this step.
 */
export async function strengthen(
  client: SanityClient,
  order: Entry[],
  revisionPrefix: string,
  {scratch, progress}: {scratch: Scratch; progress?: Progress},
) {
  const later = new Set(order.map(({id}) => id))
  const early = order.flatMap((entry) => {
    later.delete(entry.id)
    const targets = entry.strongReferences.filter((id) => later.has(id))
    return targets.length > 0 ? [{...entry, targets}] : []
  })
  let done = 0
  for (const batch of batchesOf(early)) {
    const documents = await client.getDocuments(batch.map(({id}) => id))
    const mutations = batch.flatMap((entry, index): Mutation[] => {
      const stored = documents[index]
      if (!stored || !restore(stored, scratch.read(entry), new Set(entry.targets))) return []
      return replaceIfUnchanged(stored, stored._rev)
    })
    if (mutations.length > 0) await commit(client, mutations, revisionPrefix)
    progress?.('Linking documents', (done += batch.length), early.length)
  }
}
