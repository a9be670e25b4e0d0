import {isRecord, type UnknownRecord} from '../rules/records.ts'
import {expand, memberName, type Shape} from './shape.ts'

const SPANS: Shape = {type: 'array', of: [{type: 'span'}]}

function completeItem(members: readonly Shape[], item: unknown, index: number): unknown {
  if (!isRecord(item)) return item
  const member = members.find((shape) => memberName(shape) === item._type) ?? members[0]
  if (!member) return item
  return {_key: `k${index}`, _type: memberName(member), ...completeObject(member, item)}
}

/** Adds what Sanity needs and a writer can leave out: each `_type`, `_key` and `_weak`. */
export function completeObject(shape: Shape, value: UnknownRecord): UnknownRecord {
  if (shape.type === 'block') return {...value, children: completeField(SPANS, value.children)}
  const fields = (expand(shape).fields ?? [])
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
