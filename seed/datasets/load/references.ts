import {isRecord, type UnknownRecord} from '../../../schemas/rules/records.ts'

type Reference = UnknownRecord & {_ref: string}

const isReference = (value: UnknownRecord): value is Reference => typeof value._ref === 'string'

/** A copy of a value with each reference in it replaced. */
export function mapReferences<Value>(
  value: Value,
  replace: (reference: Reference) => unknown,
): Value {
  return JSON.parse(JSON.stringify(value), (_key, inner: unknown) =>
    isRecord(inner) && isReference(inner) ? replace(inner) : inner,
  )
}

export function referencedIds(value: unknown): Set<string> {
  const ids = new Set<string>()
  mapReferences(value, ({_ref}) => ids.add(_ref))
  return ids
}
