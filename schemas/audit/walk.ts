import {isRecord, listAt, stringAt, valueAt} from '../rules/records.ts'
import {documentTypes} from '../schema-types.ts'
import {sections, SHARED} from '../sections/registry.ts'
import {expand, memberName, type Shape} from '../values/shape.ts'
import type {StoredDocument} from './finding.ts'

/** One value in a document. A field with nothing stored is a part too. */
export interface Part {
  /** The field's type, or `section`. A link inside text is a `siteLink`. */
  type: string
  value: unknown
  path: string
}

/** Decides whether a section, and what it holds, is looked at. */
type Wanted = (section: unknown) => boolean

export function itemsAt(list: unknown, path: string) {
  return listAt(list).map((value, index) => {
    const key = stringAt(value, '_key')
    return {value, path: `${path}[${key ? `_key==${JSON.stringify(key)}` : index}]`}
  })
}

export const sectionTypeOf = (section: unknown) =>
  sections.find(({type}) => type.name === valueAt(section, '_type'))?.type

function* inFields(shape: Shape, value: unknown, prefix: string, wanted: Wanted): Generator<Part> {
  if (!isRecord(value)) return
  for (const field of shape.fields ?? []) {
    yield* inValue(field, value[field.name], prefix + field.name, wanted)
  }
}

function* inSections(list: unknown, at: string, wanted: Wanted): Generator<Part> {
  for (const {value, path} of itemsAt(list, at)) {
    const shape = sectionTypeOf(value)
    if (valueAt(value, '_type') === SHARED) yield {type: 'reference', value, path}
    if (!shape || !wanted(value)) continue
    yield {type: 'section', value, path}
    yield* inFields(shape, value, `${path}.`, wanted)
  }
}

function* inValue(field: Shape, value: unknown, path: string, wanted: Wanted): Generator<Part> {
  const {type} = field
  if (type === 'sections' || type === 'oneSection') return yield* inSections(value, path, wanted)
  yield {type, value, path}
  if (type === 'siteLink') return
  if (type === 'block') {
    for (const link of itemsAt(valueAt(value, 'markDefs'), `${path}.markDefs`)) {
      yield {type: 'siteLink', ...link}
    }
  }
  const shape = expand(field)
  yield* inFields(shape, value, `${path}.`, wanted)
  const {of = []} = shape
  for (const item of itemsAt(value, path)) {
    const stored = valueAt(item.value, '_type')
    const member = of.length === 1 ? of[0] : of.find((each) => memberName(each) === stored)
    if (member) yield* inValue(member, item.value, item.path, wanted)
  }
}

/** Everything that a document's definition declares, from top to bottom. */
export function partsOf(document: StoredDocument, wanted: Wanted = () => true): Part[] {
  const shape = documentTypes.find(({name}) => name === document._type)
  return shape ? [...inFields(shape, document, '', wanted)] : []
}
