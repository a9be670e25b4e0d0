import type {Mutation} from '../inbox/mutations.ts'
import {isPublicId} from '../rules/ids.ts'
import {stringAt, valueAt} from '../rules/records.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {partsOf, sectionTypeOf, type Part} from './walk.ts'

const PEOPLE_AND_QUOTES = new Set(['teamMember', 'author', 'testimonial'])

const isSample = (value: unknown) => valueAt(value, 'sample') === true

const isShownSample = ({type, value}: Part) =>
  type === 'section' && isSample(value) && !valueAt(value, 'hidden')

function sectionName(section: unknown) {
  const words = [stringAt(section, 'heading'), stringAt(section, 'highlight')].join(' ').trim()
  return words.replace(/\s+/g, ' ') || sectionTypeOf(section)?.title
}

export function sampleContent(site: Site): Finding[] {
  const whole = 'It came with the site. Make it yours and turn off “Sample content”.'
  return site.documents.flatMap((document) => [
    ...(isSample(document) ? [findingAt(document, 'sample', whole)] : []),
    ...site
      .partsOf(document)
      .filter(isShownSample)
      .map(({value, path}) =>
        findingAt(document, `${path}.sample`, `The section “${sectionName(value)}” is made up.`),
      ),
  ])
}

/**
 * One transaction that unpublishes the sample people and quotes, takes them out of whatever names
 * them, and hides the sample sections. Drafts change too, or the next publish would undo it.
 */
export function takeDownSamples(stored: StoredDocument[]) {
  const leaving = stored.filter(
    (each) => isPublicId(each._id) && PEOPLE_AND_QUOTES.has(each._type) && isSample(each),
  )
  const ids = new Set(leaving.map(({_id}) => _id))
  const changes = stored.map((document) => {
    const parts = partsOf(document)
    const naming = parts.filter(
      ({type, value}) => type === 'reference' && ids.has(stringAt(value, '_ref') ?? ''),
    )
    return {document, naming, hiding: parts.filter(isShownSample)}
  })

  const patches = changes.flatMap(({document, naming, hiding}): Mutation[] => {
    if (naming.length + hiding.length === 0) return []
    const set = Object.fromEntries(hiding.map(({path}) => [`${path}.hidden`, true]))
    // Last first, because an item with no key is addressed by its position.
    const unset = naming.map(({path}) => path).toReversed()
    return [{patch: {id: document._id, ifRevisionID: stringAt(document, '_rev'), set, unset}}]
  })
  const unpublishing = leaving.flatMap((document): Mutation[] => [
    {createIfNotExists: {...document, _id: `drafts.${document._id}`}},
    {delete: {id: document._id}},
  ])
  const published = changes.filter(({document}) => isPublicId(document._id))
  return {
    mutations: [...patches, ...unpublishing],
    people: leaving.filter(({_type}) => _type !== 'testimonial').length,
    quotes: leaving.filter(({_type}) => _type === 'testimonial').length,
    sections: published.flatMap(({hiding}) => hiding).length,
  }
}
