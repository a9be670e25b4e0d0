import {NEEDED} from './chosen.ts'
import {CONTACT_FORM_ID} from '../forms/standard-forms.ts'
import type {Mutation} from '../inbox/mutations.ts'
import {GROUP_TYPE} from '../languages/translations.ts'
import type {Model} from '../model/model.ts'
import {isPublicId} from '../rules/ids.ts'
import {isRecord, stringAt} from '../rules/records.ts'
import {linkProblem} from './dead-links.ts'
import type {StoredDocument} from './finding.ts'
import {rebasing} from './list-samples.ts'
import {sampleKeyOf} from './sample.ts'
import {siteOf} from './site.ts'
import {partsOf, type Part} from './walk.ts'

interface Changes {
  hiding: Part[]
  removing: Part[]
  /** References to what goes, each with the id of a version of it that stays. */
  repointing: (Part & {to: string})[]
}

const countOf = ({hiding, removing, repointing}: Changes) =>
  hiding.length + removing.length + repointing.length

function changed(
  document: StoredDocument,
  {hiding, removing, repointing}: Changes,
): StoredDocument {
  const [hidden, removed] = [hiding, removing].map(
    (parts) => new Set(parts.map(({value}) => value)),
  )
  const repointed = new Map(repointing.map(({value, to}) => [value, to]))
  const json = JSON.stringify(document, (_, value: unknown) => {
    if (Array.isArray(value)) return value.filter((item) => !removed?.has(item))
    if (removed?.has(value)) return undefined
    if (isRecord(value) && repointed.has(value)) return {...value, _ref: repointed.get(value)}
    return isRecord(value) && hidden?.has(value) ? {...value, hidden: true} : value
  })
  return JSON.parse(json)
}

/**
 * One transaction for the samples with these keys. It unpublishes documents and takes them out of
 * whatever names them, hides sections, and removes pictures and the buttons that led to what has
 * gone. Drafts and scheduled versions change too, or the next publish would undo it. A group keeps
 * its members, which are drafts now and may be published again.
 */
export function takeDownSamples(
  stored: StoredDocument[],
  keys: ReadonlySet<string>,
  siteUrl: string,
  now: Date,
  model: Model,
): Mutation[] {
  const leaves = (each: StoredDocument) => isPublicId(each._id) && keys.has(sampleKeyOf(each))
  const leaving = new Set(stored.filter(leaves).map(({_id}) => _id))
  function chosenIn(document: StoredDocument): Changes {
    const chosen = partsOf(document, model).filter(({path}) =>
      keys.has(sampleKeyOf(document, path)),
    )
    const {section = [], image = []} = Object.groupBy(chosen, ({type}) => type)
    return {hiding: section, removing: image.filter(({value}) => value), repointing: []}
  }
  const staying = stored
    .filter((each) => !leaves(each))
    .map((each) => changed(each, chosenIn(each)))
  const [before, after] = [
    siteOf(stored, siteUrl, now, model),
    siteOf(staying, siteUrl, now, model),
  ]

  function changesOf(document: StoredDocument): Changes {
    const chosen = chosenIn(document)
    const afterwards = after.byId.get(document._id) ?? changed(document, chosen)
    const isStranded = (link: unknown) =>
      linkProblem(link, afterwards, after) && !linkProblem(link, document, before)
    const parts = partsOf(document, model)
    const stranded = parts.filter(
      ({type, value}) => type === 'siteLink' && stringAt(value, 'label') && isStranded(value),
    )
    const [reader = ''] = after.readersOf(afterwards)
    const naming = parts.flatMap((part) => {
      const id = stringAt(part.value, '_ref') ?? ''
      if (!(part.type === 'reference' || NEEDED[part.type]) || !leaving.has(id)) return []
      return {...part, to: after.versionOf(id, reader)?._id ?? ''}
    })
    const lost = naming.filter(({to}) => !to)
    // A section that named no form would show the standard one under the sample's heading.
    const formless = lost.filter(
      ({type, value}) => NEEDED[type] && stringAt(value, '_ref') !== CONTACT_FORM_ID,
    )
    const emptied = parts.filter(
      ({type, path}) =>
        type === 'section' && formless.some((form) => form.path.startsWith(`${path}.`)),
    )
    return {
      hiding: [...chosen.hiding, ...emptied],
      removing: [
        ...chosen.removing,
        ...stranded,
        ...lost.filter((each) => !formless.includes(each)),
      ],
      repointing: naming.filter(({to}) => to),
    }
  }

  const edits = stored.flatMap((document): Mutation[] => {
    const {_id: id} = document
    if (document._type === GROUP_TYPE) return []
    const changes = changesOf(document)
    if (leaving.has(id)) {
      const draft = {...changed(document, changes), _id: `drafts.${id}`}
      return [{createIfNotExists: draft}, {delete: {id}}]
    }
    if (countOf(changes) === 0) return []
    const {hiding, removing, repointing} = changes
    const set = Object.fromEntries([
      ...hiding.map(({path}) => [`${path}.hidden`, true]),
      ...repointing.map(({path, to}) => [`${path}._ref`, to]),
    ])
    // Last first, because an item with no key is addressed by its position.
    const unset = removing.map(({path}) => path).toReversed()
    const patch = {id, ifRevisionID: stringAt(document, '_rev'), set, unset}
    return [{patch}, ...rebasing(document, stored)]
  })
  const rescheduling = before.scheduled.flatMap(({schedule, version}): Mutation[] => {
    const changes = changesOf(version)
    if (countOf(changes) === 0) return []
    const set = {version: JSON.stringify(changed(version, changes))}
    return [{patch: {id: schedule._id, ifRevisionID: stringAt(schedule, '_rev'), set}}]
  })
  return [...rescheduling, ...edits]
}
