import type {Mutation} from '../inbox/mutations.ts'
import {isPublicId} from '../rules/ids.ts'
import {isRecord, stringAt} from '../rules/records.ts'
import {linkProblem} from './dead-links.ts'
import type {StoredDocument} from './finding.ts'
import {isSample, isShownSample} from './sample.ts'
import {siteOf} from './site.ts'
import {partsOf, type Part} from './walk.ts'

const PEOPLE_AND_QUOTES = new Set(['teamMember', 'author', 'testimonial'])

function withSamplesHidden(document: StoredDocument) {
  const copy = structuredClone(document)
  for (const {value} of partsOf(copy).filter(isShownSample)) {
    if (isRecord(value)) value.hidden = true
  }
  return copy
}

function jsonWithout(document: StoredDocument, unwanted: Part[]) {
  const paths = new Set(unwanted.map(({path}) => path))
  const values = new Set(
    partsOf(document).flatMap(({path, value}) => (paths.has(path) ? [value] : [])),
  )
  return JSON.stringify(document, (_, value: unknown) => {
    if (Array.isArray(value)) return value.filter((item) => !values.has(item))
    return values.has(value) ? undefined : value
  })
}

/**
 * One transaction that unpublishes the sample people and quotes, takes them out of whatever names
 * them, hides the sample sections and removes the buttons that led to those. Drafts and scheduled
 * versions change too, or the next publish would undo it.
 */
export function takeDownSamples(stored: StoredDocument[], siteUrl: string, now: Date) {
  const leaving = stored.filter(
    (each) => isPublicId(each._id) && PEOPLE_AND_QUOTES.has(each._type) && isSample(each),
  )
  const ids = new Set(leaving.map(({_id}) => _id))
  const staying = stored.filter(({_id}) => !ids.has(_id)).map(withSamplesHidden)
  const [before, after] = [siteOf(stored, siteUrl, now), siteOf(staying, siteUrl, now)]
  function changesOf(document: StoredDocument) {
    const parts = partsOf(document)
    const changed = after.byId.get(document._id) ?? withSamplesHidden(document)
    const isStranded = (link: unknown) =>
      linkProblem(link, changed, after) && !linkProblem(link, document, before)
    const naming = parts.filter(({type, value}) =>
      type === 'siteLink'
        ? stringAt(value, 'label') && isStranded(value)
        : type === 'reference' && ids.has(stringAt(value, '_ref') ?? ''),
    )
    return {document, naming, hiding: parts.filter(isShownSample)}
  }
  const changes = stored.map(changesOf)

  const patches = changes.flatMap(({document, naming, hiding}): Mutation[] => {
    if (naming.length + hiding.length === 0) return []
    const set = Object.fromEntries(hiding.map(({path}) => [`${path}.hidden`, true]))
    // Last first, because an item with no key is addressed by its position.
    const unset = naming.map(({path}) => path).toReversed()
    return [{patch: {id: document._id, ifRevisionID: stringAt(document, '_rev'), set, unset}}]
  })
  const rescheduling = before.scheduled.flatMap(({schedule, version}): Mutation[] => {
    const {naming, hiding} = changesOf(version)
    if (naming.length + hiding.length === 0) return []
    const set = {version: jsonWithout(withSamplesHidden(version), naming)}
    return [{patch: {id: schedule._id, ifRevisionID: stringAt(schedule, '_rev'), set}}]
  })
  const unpublishing = leaving.flatMap((document): Mutation[] => [
    {createIfNotExists: {...document, _id: `drafts.${document._id}`}},
    {delete: {id: document._id}},
  ])
  const published = changes.filter(({document}) => isPublicId(document._id))
  return {
    mutations: [...patches, ...rescheduling, ...unpublishing],
    people: leaving.filter(({_type}) => _type !== 'testimonial').length,
    quotes: leaving.filter(({_type}) => _type === 'testimonial').length,
    sections: published.flatMap(({hiding}) => hiding).length,
  }
}
