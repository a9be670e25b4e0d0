import type {SanityClient} from 'sanity'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {SCHEDULE_TYPE} from '../../../schemas/publishing/scheduling.ts'
import {isRecord, stringAt} from '../../../schemas/rules/records.ts'
import {NotSent, writeOnce} from '../data/write-once.ts'
import {existing, type Deleted} from './find-deleted.ts'

const ENDED_QUERY = `*[_type in ["${SCHEDULE_TYPE}", "pagewright.draftLink"] && document == $id]._id`

/** A deleted document's schedule and draft links ended with it, and must not revive with its id. */
export async function endingsOf(client: SanityClient, id: string, mayPublish: boolean) {
  const ended = await client.fetch<string[]>(ENDED_QUERY, {id}, {perspective: 'raw'})
  if (ended.length > 0 && !mayPublish)
    throw new NotSent(
      'It once had a draft link or a schedule, which must be ended. Ask an editor to do this.',
    )
  return ended.map((each) => ({delete: {id: each}}))
}

function referencesIn(value: unknown): string[] {
  if (!isRecord(value) && !Array.isArray(value)) return []
  return [stringAt(value, '_ref') ?? [], ...Object.values(value).map(referencesIn)].flat()
}

/** Restores a document as a draft, so that nothing reaches visitors before someone has looked. */
export async function bringBack(
  client: SanityClient,
  {id, document}: Deleted,
  mayPublish = true,
): Promise<void> {
  if ((await existing(client, [id])).size > 0)
    throw new NotSent('Someone has brought it back already.')
  const params = {ids: referencesIn(document)}
  const present = await client.fetch<string[]>('*[_id in $ids]._id', params, {perspective: 'raw'})
  // The store refuses a strong reference to what has gone since. The form points out a weak one.
  const draft: StoredDocument = JSON.parse(JSON.stringify(document), (_, value: unknown) => {
    const target = stringAt(value, '_ref')
    return isRecord(value) && target && !present.includes(target) ? {...value, _weak: true} : value
  })
  const mutations = [
    {create: {...draft, _id: `drafts.${id}`, _rev: undefined, _updatedAt: undefined}},
    ...(await endingsOf(client, id, mayPublish)),
  ]
  await writeOnce((transactionId) => client.mutate(mutations, {transactionId}))
}
