import type {Model} from '../model/model.ts'
import {isRecord, listAt, stringAt, valueAt} from '../rules/records.ts'
import {SHARED} from '../sections/registry.ts'
import {expand, memberName, type Shape} from '../values/shape.ts'
import type {StoredDocument} from './finding.ts'

/** One value in a document. A field with nothing stored is a part too. */
export interface Part {
  /** The field's type, or `section`. A link inside text is a `siteLink`. */
  type: string
  value: unknown
  path: string
}

interface Walk {
  model: Model
  /** Decides whether a section, and what it holds, is looked at. */
  wanted: (section: unknown) => boolean
}

export function itemsAt(list: unknown, path: string) {
  return listAt(list).map((value, index) => {
    const key = stringAt(value, '_key')
    return {value, path: `${path}[${key ? `_key==${JSON.stringify(key)}` : index}]`}
  })
}

export const sectionTypeOf = (section: unknown, {sections}: Model) =>
  sections.get(stringAt(section, '_type') ?? '')?.type

function* inFields(shape: Shape, value: unknown, prefix: string, walk: Walk): Generator<Part> {
  if (!isRecord(value)) return
  for (const field of shape.fields ?? []) {
    yield* inValue(field, value[field.name], prefix + field.name, walk)
  }
}

function* inSections(list: unknown, at: string, walk: Walk): Generator<Part> {
  for (const {value, path} of itemsAt(list, at)) {
    const shape = sectionTypeOf(value, walk.model)
    if (valueAt(value, '_type') === SHARED) yield {type: 'reference', value, path}
    if (!shape || !walk.wanted(value)) continue
    yield {type: 'section', value, path}
    yield* inFields(shape, value, `${path}.`, walk)
  }
}

function* inValue(field: Shape, value: unknown, path: string, walk: Walk): Generator<Part> {
  const {type} = field
  if (type === 'sections' || type === 'oneSection') return yield* inSections(value, path, walk)
  yield {type, value, path}
  if (type === 'siteLink') return
  if (type === 'block') {
    for (const link of itemsAt(valueAt(value, 'markDefs'), `${path}.markDefs`)) {
      yield {type: 'siteLink', ...link}
    }
  }
  const shape = expand(field)
  yield* inFields(shape, value, `${path}.`, walk)
  const {of = []} = shape
  for (const item of itemsAt(value, path)) {
    const stored = valueAt(item.value, '_type')
    const member = of.length === 1 ? of[0] : of.find((each) => memberName(each) === stored)
    if (member) yield* inValue(member, item.value, item.path, walk)
  }
}

/** Everything that a document's definition declares, from top to bottom. */
export function partsOf(
  document: StoredDocument,
  model: Model,
  wanted: Walk['wanted'] = () => true,
): Part[] {
  const shape = model.documentTypes.get(document._type)
  return shape ? [...inFields(shape, document, '', {model, wanted})] : []
}
