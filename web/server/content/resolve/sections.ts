import type {DeclaredSection} from '../../../../schemas/model/model.ts'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {slugify} from '../../../../schemas/rules/paths.ts'
import {
  isRecord,
  listAt,
  stringAt,
  valueAt,
  type UnknownRecord,
} from '../../../../schemas/rules/records.ts'
import {SHARED} from '../../../../schemas/sections/registry.ts'
import {editMarkOf} from './edit-marks.ts'
import {isEmpty, keysOf, resolveEach, resolveFields} from './containers.ts'
import {contentFor} from './own-content.ts'
import {reject, tokenOf, type Resolver, type Scope} from './scope.ts'
import {versionOf, writtenIn} from './versions.ts'

/** A page of usual length is resolved in one part, so that its preview's queries go in one batch. */
const partSizeFor = (length: number) => (length <= 20 ? length : 4)

type Load = NonNullable<DeclaredSection['load']>

const LOAD_AGAIN_MS = 10_000

const FOR_STAFF = new Set(['hidden', 'startsAt', 'endsAt', 'sample'])

/** The section itself, the scope of the document that holds it, and its language if that is another. */
async function unshare(item: unknown, scope: Scope): Promise<[unknown, Scope, string?]> {
  if (valueAt(item, '_type') !== SHARED) return [item, scope]
  const shared = await versionOf(tokenOf(valueAt(item, '_ref')) ?? '', scope)
  const id = String(shared?._id)
  const held = shared?._type === 'sharedSection' ? listAt(shared, 'section') : []
  return [
    held[0],
    {...scope, at: `${id}.section[${keysOf(held)[0]}]`, documentType: 'sharedSection'},
    writtenIn(shared, scope),
  ]
}

export function isShowing({hidden, startsAt, endsAt}: UnknownRecord, scope: Scope) {
  if (hidden) return false
  const [start, end] = [startsAt, endsAt].map((time) =>
    time ? instantOf(tokenOf(time)) : undefined,
  )
  // It may be under embargo, so a time that cannot be read hides it.
  if (Number.isNaN(start) || Number.isNaN(end))
    return reject(scope, 'has an unreadable start or end')
  const started = start === undefined || scope.preview || scope.timeline.hasPassed(start)
  return started && (end === undefined || !scope.timeline.hasPassed(end))
}

/** A project's own code may fail. The page is then served without its section, and soon made again. */
async function withLoaded(own: UnknownRecord, load: Load, scope: Scope) {
  try {
    const props: UnknownRecord = {...own, ...(await load(own, contentFor(scope)))}
    return props
  } catch (error) {
    scope.timeline.changesAt(scope.timeline.now.getTime() + LOAD_AGAIN_MS)
    return reject(scope, `could not load: ${stringAt(error, 'stack') ?? String(error)}`)
  }
}

async function resolveSection(item: unknown, _key: string, place: Scope) {
  const [stored, scope, language] = await unshare(item, place)
  if (!isRecord(stored)) return reject(place, 'is not a section, or is shared and not published')
  const _type = tokenOf(stored._type)
  const section = scope.model.sections.get(_type ?? '')
  if (!section) return reject(scope, `has the unknown section type "${_type}"`)
  if (!isShowing(stored, scope)) return undefined

  const fields = await resolveFields(section.type, stored, scope)
  if (!fields) return undefined
  const own = Object.fromEntries(
    Object.entries(fields.resolved).filter(([name]) => !FOR_STAFF.has(name)),
  )
  const {shows, load} = section
  const props = load ? await withLoaded(own, load, scope) : own
  if (!props) return undefined
  if (shows.length > 0 && shows.every((name) => isEmpty(props[name]))) {
    return reject(scope, 'has nothing to list')
  }
  return {
    ...props,
    _type,
    _key,
    edit: editMarkOf(place),
    ...(language && {writtenIn: language}),
    anchor: slugify(tokenOf(props.anchor) ?? '') || undefined,
  }
}

/** The sections that visitors see now. Any other is left out, and never sent to the browser. */
export const resolveSections: Resolver = async (_shape, value, scope) => {
  if (!Array.isArray(value)) return reject(scope, 'is not a list')
  const resolved = await resolveEach(value, partSizeFor(value.length), scope, resolveSection)
  const anchors = new Set(['main', 'root', 'main-menu'])
  return resolved.flatMap((section) => {
    if (!section?.anchor) return section ?? []
    if (anchors.has(section.anchor)) return {...section, anchor: undefined}
    anchors.add(section.anchor)
    return section
  })
}
