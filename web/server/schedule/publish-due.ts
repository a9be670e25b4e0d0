import type {Mutation, SanityDocument} from '@sanity/client'
import {formerPathsAfter} from '../../../schemas/publishing/renaming.ts'
import {SCHEDULES, type ScheduledVersion} from '../../../schemas/publishing/scheduling.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
import {hasAddress, pathOf} from '../../../schemas/rules/paths.ts'
import {
  isRecord,
  listAt,
  stringAt,
  valueAt,
  type UnknownRecord,
} from '../../../schemas/rules/records.ts'
import type {JobOptions} from '../base/store.ts'

const WAITING = `*[${SCHEDULES} && !defined(problem)]`
const DUE_QUERY = `${WAITING} [dateTime(publishAt) <= dateTime($now)] | order(publishAt asc)`
const NEXT_QUERY = `${WAITING} | order(publishAt asc) [0].publishAt`
const RIVAL_QUERY = `*[_type == $type && slug.current == $slug && _id != $id && _id in path("*")] {_type, kind, slug}`
const LACKS_A_TARGET =
  'Something that it uses, such as a picture or a shared section, is deleted or not published.'

/** Why a version cannot be published, however often it is tried. */
class Unpublishable extends Error {}

/** As publishing does: a reference that waited for its target becomes an ordinary one. */
function strengthen(_key: string, value: unknown) {
  if (!isRecord(value) || !value._strengthenOnPublish) return value
  const {_strengthenOnPublish: wanted, _weak, ...reference} = value
  return valueAt(wanted, 'weak') ? {...reference, _weak} : reference
}

/** A draft that was edited since stays. It learns the old addresses, or publishing it would drop them. */
function settleDraft(
  draft: SanityDocument,
  {draftRevision}: ScheduledVersion,
  formerPaths: string[],
): Mutation[] {
  const {_id: id, _rev: ifRevisionID} = draft
  if (ifRevisionID === draftRevision) return [{patch: {id, ifRevisionID, set: {}}}, {delete: {id}}]
  if (formerPaths.length === 0) return []
  const all = new Set([...listAt(draft, 'formerPaths'), ...formerPaths])
  return [{patch: {id, ifRevisionID, set: {formerPaths: [...all]}}}]
}

async function mutationsFor(schedule: ScheduledVersion, {client}: JobOptions): Promise<Mutation[]> {
  const {document: id} = schedule
  // A writer can make a schedule, and must not reach a private document through the server's rights.
  if (!isPublicId(id)) throw new Unpublishable('It is not a public document.')
  const [draft, live] = await client.getDocuments([`drafts.${id}`, id])
  // The revision makes one process of several the one that publishes.
  const done = [
    {patch: {id: schedule._id, ifRevisionID: schedule._rev, set: {done: true}}},
    {delete: {id: schedule._id}},
  ]
  const current = draft ?? live
  if (!current) return done
  if (!hasAddress(current._type))
    throw new Unpublishable('Only pages, posts and case studies can be scheduled.')

  const {_rev, _updatedAt, _createdAt, ...version}: UnknownRecord = JSON.parse(
    schedule.version,
    strengthen,
  )
  const slug = stringAt(version, 'slug', 'current') ?? ''
  const rivals = await client.fetch<unknown[]>(RIVAL_QUERY, {type: current._type, slug, id})
  if (rivals.some(pathOf)) throw new Unpublishable('Another document has taken its address.')
  const formerPaths = formerPathsAfter(live, version)
  return [
    ...done,
    {
      createOrReplace: {
        ...version,
        _id: id,
        _type: current._type,
        formerPaths: formerPaths.length > 0 ? formerPaths : undefined,
      },
    },
    ...(draft ? settleDraft(draft, schedule, formerPaths) : []),
  ]
}

/** Publishes every version whose time has come, however long ago. Returns the next one's time. */
export async function publishDue(options: JobOptions): Promise<number> {
  const {client, now, log} = options
  const raw = {perspective: 'raw'} as const
  for (const schedule of await client.fetch<ScheduledVersion[]>(
    DUE_QUERY,
    {now: now().toISOString()},
    raw,
  )) {
    try {
      await client.mutate(await mutationsFor(schedule, options), {returnDocuments: false})
    } catch (error) {
      const cause = stringAt(error, 'message') ?? ''
      const lacksATarget = /reference/i.test(cause)
      const lostARace = /revision|does not exist/i.test(cause) && !lacksATarget
      const problem = lacksATarget ? `${LACKS_A_TARGET} (${cause})` : cause
      const isFinal =
        error instanceof Unpublishable ||
        error instanceof SyntaxError ||
        [400, 409].includes(Number(valueAt(error, 'statusCode')))
      if (lostARace) continue
      if (!isFinal) throw error
      log.warn(`${schedule.document} could not be published as scheduled: ${problem}`)
      await client.patch(schedule._id).set({problem}).commit()
    }
  }
  return Date.parse((await client.fetch<string | null>(NEXT_QUERY, {}, raw)) ?? '') || Infinity
}
