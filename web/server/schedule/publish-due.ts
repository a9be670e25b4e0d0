import type {Mutation, SanityDocument} from '@sanity/client'
import {LANGUAGE_FIELDS} from '../../../schemas/languages/languages.ts'
import {fetchRouting, hasAddress, pathOf} from '../../../schemas/model/routing.ts'
import {datingOf, SCHEDULES, type ScheduledVersion} from '../../../schemas/publishing/scheduling.ts'
import {instantOf} from '../../../schemas/rules/dates.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
import {isRecord, stringAt, valueAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {hasErrorType, statusOf} from '../../../schemas/rules/store-errors.ts'
import type {JobOptions} from '../base/store.ts'
import {change, overruling, remove} from './standing.ts'

const SCHEDULES_QUERY = `*[${SCHEDULES}] | order(publishAt asc) {
  _id, document, publishAt, problem, "isOnCourse": liveRevision == coalesce({"_ref": document}->_rev, "")
}`

type Outline = Pick<ScheduledVersion, '_id' | 'document' | 'publishAt' | 'problem'> & {
  isOnCourse: boolean
}

const RIVAL_QUERY = `*[_type == $type && slug.current == $slug && _id != $id && _id in path("*")] {_type, kind, slug, ${LANGUAGE_FIELDS.join()}}`
const LACKS_A_TARGET =
  'Something that it uses, such as a picture or a shared section, is deleted or not published.'

const LOST_RACES = ['documentRevisionIDDoesNotMatchError', 'documentNotFoundError']
const REFUSALS = ['mutationError', 'validationError', 'badRequestError']

/** Why a version cannot be published, however often it is tried. */
class Unpublishable extends Error {}

/** As publishing does: a reference that waited for its target becomes an ordinary one. */
function strengthen(_key: string, value: unknown) {
  if (!isRecord(value) || !value._strengthenOnPublish) return value
  const {_strengthenOnPublish: wanted, _weak, ...reference} = value
  return valueAt(wanted, 'weak') ? {...reference, _weak} : reference
}

async function publishing(
  schedule: ScheduledVersion,
  draft: SanityDocument | null | undefined,
  live: SanityDocument | null | undefined,
  {client, model}: JobOptions,
): Promise<Mutation[]> {
  const {document: _id, draftRevision} = schedule
  // A writer can make a schedule, and must not reach a private document through the server's rights.
  if (!isPublicId(_id)) throw new Unpublishable('It is not a public document.')
  const _type = (live ?? draft)?._type ?? ''
  if (!hasAddress(_type, model))
    throw new Unpublishable('Only documents that have a page can be scheduled.')

  const {_rev, _updatedAt, _createdAt, ...version}: UnknownRecord = JSON.parse(
    schedule.version,
    strengthen,
  )
  // Whoever may write only drafts could otherwise change what kind of thing goes live.
  if ((version._type ?? _type) !== _type)
    throw new Unpublishable('Its draft has become another kind of document.')
  const slug = stringAt(version, 'slug', 'current') ?? ''
  const rivals = await client.fetch<unknown[]>(RIVAL_QUERY, {type: _type, slug, id: _id})
  const routing = rivals.length > 0 && (await fetchRouting(client, model))
  const path = routing && pathOf({...version, _type}, routing)
  if (path && rivals.some((rival) => pathOf(rival, routing) === path))
    throw new Unpublishable('Another document has taken its address.')

  const dating = datingOf(version, live, new Date(instantOf(schedule.publishAt)))
  const holdTo = ({_id: id, _rev: ifRevisionID}: SanityDocument) => ({
    patch: {id, ifRevisionID, set: {}},
  })
  return [
    ...remove(schedule),
    ...(live ? [holdTo(live)] : []),
    {createOrReplace: {...version, ...dating, _id, _type}},
    // A draft that was edited since stays.
    ...(draft && draft._rev === draftRevision ? [holdTo(draft), {delete: {id: draft._id}}] : []),
  ]
}

const isDue = ({publishAt, problem}: Pick<Outline, 'publishAt' | 'problem'>, now: Date) =>
  !problem && instantOf(publishAt) <= now.getTime()

/** Why trying again cannot help, if it cannot. A time-out or an outage passes. */
function lastingProblem(error: unknown): string | undefined {
  const cause = stringAt(error, 'message')
  if (error instanceof Unpublishable || error instanceof SyntaxError) return cause
  if (hasErrorType(error, 'documentReferenceDoesNotExistError'))
    return `${LACKS_A_TARGET} (${cause})`
  const isInvalid = [400, 409].includes(statusOf(error)) && hasErrorType(error, ...REFUSALS)
  return isInvalid || statusOf(error) === 413 ? cause : undefined
}

/** Reads by id, which unlike a query is never behind, then publishes or corrects one schedule. */
async function attendTo({_id, document: id}: Outline, options: JobOptions) {
  const {client, now, log} = options
  const [schedule, draft, live] = await Promise.all([
    client.getDocument<ScheduledVersion>(_id),
    client.getDocument(`drafts.${id}`),
    client.getDocument(id),
  ])
  if (!schedule) return
  try {
    const mutations =
      overruling(schedule, draft, live) ??
      (isDue(schedule, now())
        ? await publishing(schedule, draft, live, options)
        : [change(schedule, {liveRevision: live?._rev ?? ''})])
    await client.mutate(mutations, {returnDocuments: false})
  } catch (error) {
    if (hasErrorType(error, ...LOST_RACES)) return
    const problem = lastingProblem(error)
    if (!problem) throw error
    log.warn(`${id} could not be published as scheduled: ${problem}`)
    await client.mutate([change(schedule, {problem})])
  }
}

/**
 * Publishes every version whose time has come, however long ago, and ends the schedules that have
 * been overruled. Returns the next one's time, and the ids of the documents that are waiting.
 */
export async function publishDue(options: JobOptions) {
  const {client, now} = options
  const read = () => client.fetch<Outline[]>(SCHEDULES_QUERY, {}, {perspective: 'raw'})
  const before = await read()
  const pressing = before.filter((each) => !each.isOnCourse || isDue(each, now()))
  // One that fails holds up no other.
  const failures: unknown[] = []
  for (const each of pressing) await attendTo(each, options).catch((error) => failures.push(error))
  if (failures.length > 0) throw failures[0]
  const left = pressing.length > 0 ? await read() : before
  const times = left.flatMap(({publishAt, problem}) => (!problem && instantOf(publishAt)) || [])
  return {next: Math.min(...times), documents: new Set(left.map(({document}) => document))}
}
