import {linkTargetFields} from '../fields/link-target.ts'
import {isRecord, type UnknownRecord} from '../rules/records.ts'
import {expand, memberName, type Shape} from './shape.ts'

const BLOCK_FIELDS: NonNullable<Shape['fields']> = [
  {name: 'children', type: 'array', of: [{type: 'span'}]},
  {name: 'markDefs', type: 'array', of: [{name: 'link', type: 'object', fields: linkTargetFields}]},
]

function completeItem(members: readonly Shape[], item: unknown, index: number): unknown {
  if (!isRecord(item)) return item
  const member = members.find((shape) => memberName(shape) === item._type) ?? members[0]
  if (!member) return item
  return {_key: `k${index}`, _type: memberName(member), ...completeObject(member, item)}
}

/** Adds what Sanity needs and a writer can leave out: each `_type`, `_key` and `_weak`. */
export function completeObject(shape: Shape, value: UnknownRecord): UnknownRecord {
  const fields = (shape.type === 'block' ? BLOCK_FIELDS : (expand(shape).fields ?? []))
    .filter(({name}) => value[name] !== undefined)
    .map((field) => [field.name, completeField(field, value[field.name])])
  return {...(shape.weak && {_weak: true}), ...value, ...Object.fromEntries(fields)}
}

function completeField(field: Shape, value: unknown): unknown {
  if (Array.isArray(value)) {
    return value.map((item, index) => completeItem(expand(field).of ?? [], item, index))
  }
  if (!isRecord(value)) return value
  return {...(field.type !== 'object' && {_type: field.type}), ...completeObject(field, value)}
}
