import type {Model} from '../model/model.ts'
import {isPublicId, publishedIdOf} from '../rules/ids.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {SAMPLE_PEOPLE_PICTURES} from '../rules/sample-company.ts'
import {isMostlyExample} from './examples.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {sectionTypeOf, type Part} from './walk.ts'

export const isSample = (value: unknown) => valueAt(value, 'sample') === true

function showsSamplePeople({type, value}: Part) {
  const asset = type === 'image' && stringAt(value, 'asset', '_ref')
  return Boolean(asset) && SAMPLE_PEOPLE_PICTURES.some((hash) => String(asset).includes(hash))
}

/** In a draft, example words are work that has yet to be done, and no claim. */
export function isSamplePart(part: Part, {_id}: StoredDocument, model: Model) {
  const {type, value} = part
  if (type !== 'section') return showsSamplePeople(part)
  const mark = valueAt(value, 'sample') ?? (isPublicId(_id) && isMostlyExample(value, model))
  return mark === true && !valueAt(value, 'hidden')
}

export function sectionName(section: unknown, model: Model) {
  const words = [stringAt(section, 'heading'), stringAt(section, 'highlight')].join(' ').trim()
  return words.replace(/\s+/g, ' ') || sectionTypeOf(section, model)?.title
}

/** The same for a document, its draft and its scheduled version. With no path, the whole of it. */
export const sampleKeyOf = ({_id}: StoredDocument, path = '') => `${publishedIdOf(_id)} ${path}`

function findingFor({type, value, path}: Part, document: StoredDocument, model: Model) {
  if (type !== 'section') return findingAt(document, path, 'This picture shows the sample people.')
  const name = `The section “${sectionName(value, model)}”`
  return isSample(value)
    ? findingAt(document, `${path}.sample`, `${name} is made up.`)
    : findingAt(document, path, `${name} still has its example words.`)
}

export function sampleContent(site: Site): Finding[] {
  const whole = 'It came with the site. Make it yours and turn off “Sample content”.'
  const madeUp = new Set(site.bookable.filter(isSample).map(({_id}) => _id))
  const hasSampleHost = (document: StoredDocument) =>
    !document.translationOf &&
    listAt(document, 'hosts').some((each) => madeUp.has(stringAt(each, '_ref') ?? ''))
  return site.documents.flatMap((document) => [
    ...(hasSampleHost(document)
      ? [
          findingAt(
            document,
            'hosts',
            'One of its hosts is made up. Change them under Booking, Hosts.',
          ),
        ]
      : []),
    ...(isSample(document) ? [findingAt(document, 'sample', whole)] : []),
    ...site
      .partsOf(document)
      .filter((part) => isSamplePart(part, document, site.model))
      .map((part) => findingFor(part, document, site.model)),
  ])
}
