import {setImmediate as letOthersRun} from 'node:timers/promises'
import {isRecord, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {
  choicesOf,
  expand,
  isRequired,
  memberName,
  type Shape,
} from '../../../../schemas/values/shape.ts'
import {GONE, reject, tokenOf, within, type Resolver, type Scope} from './scope.ts'

const ITEMS_AT_ONCE = 200

const isList = (shape: Shape) => expand(shape).type === 'array' || shape.type.endsWith('List')

export const isEmpty = (value: unknown) =>
  value === undefined || (Array.isArray(value) && !value.length)

/** A missing or unusable value takes its default. `Defaulted` in infer.ts is the type of this. */
function orDefault(resolved: unknown, field: Shape, scope: Scope): unknown {
  if (!isEmpty(resolved)) return resolved
  const {initialValue} = field
  if (isRequired(field) && initialValue) return scope.resolve(field, initialValue, scope)
  if (isList(field)) return []
  if (field.type === 'boolean') return initialValue ?? false
  return choicesOf(field).length > 0 ? initialValue : undefined
}

/** Most fields read no other document, and promises would be most of their cost. */
function resolveField(field: Shape, value: unknown, scope: Scope): unknown {
  const resolved = scope.resolve(field, value, scope)
  return resolved instanceof Promise
    ? resolved.then((settled) => orDefault(settled, field, scope))
    : orDefault(resolved, field, scope)
}

/** Keeps only the fields that the definition declares. Undefined if a required one is unusable. */
export async function resolveFields(shape: Shape, value: unknown, scope: Scope) {
  if (!isRecord(value)) return reject(scope, 'is not an object')
  const fields = shape.fields ?? []
  const values = await Promise.all(
    fields.map((field) => resolveField(field, value[field.name], within(scope, `.${field.name}`))),
  )
  const resolved: UnknownRecord = {}
  for (const [index, field] of fields.entries()) {
    const found = values[index] === GONE ? undefined : values[index]
    if (isRequired(field) && isEmpty(found)) return reject(scope, `has no "${field.name}"`)
    if (found !== undefined) resolved[field.name] = found
  }
  return {resolved, holdsDeadLink: values.includes(GONE)}
}

export const resolveObject: Resolver = async (shape, value, scope) => {
  const fields = await resolveFields(shape, value, scope)
  return fields?.holdsDeadLink ? undefined : fields?.resolved
}

/** Each item's `_key`, or one from its position where that is missing or taken. */
export function keysOf(items: unknown[]): string[] {
  const taken = new Set<string>()
  return items.map((item, index) => {
    const stored = stringAt(item, '_key')
    const key = stored && !taken.has(stored) ? stored : `#${index}`
    taken.add(key)
    return key
  })
}

/** A long list is resolved in parts, and other visitors are served between them. */
export async function resolveEach<Item>(
  items: unknown[],
  atOnce: number,
  scope: Scope,
  resolve: (item: unknown, key: string, scope: Scope) => Promise<Item>,
) {
  const keys = keysOf(items)
  const resolved: Item[] = []
  for (let from = 0; from < keys.length; from += atOnce) {
    if (from > 0) await letOthersRun()
    const part = keys
      .slice(from, from + atOnce)
      .map((key, index) => resolve(items[from + index], key, within(scope, `[${key}]`)))
    resolved.push(...(await Promise.all(part)))
  }
  return resolved
}

async function resolveItem(members: readonly Shape[], item: unknown, _key: string, scope: Scope) {
  const type = isRecord(item) ? tokenOf(item._type) : undefined
  const member = members.length === 1 ? members[0] : members.find((m) => memberName(m) === type)
  if (!member) return reject(scope, `has the unknown type "${type}"`)
  const resolved = await scope.resolve(member, item, scope)
  if (!isRecord(resolved)) return resolved === GONE ? undefined : resolved
  return {...resolved, _key, ...(members.length > 1 && {_type: type})}
}

export async function resolveArray({of = []}: Shape, value: unknown, scope: Scope) {
  if (!Array.isArray(value)) return reject(scope, 'is not a list')
  const items = await resolveEach(value, ITEMS_AT_ONCE, scope, (...item) =>
    resolveItem(of, ...item),
  )
  return items.filter((item) => item !== undefined)
}
