import {isDeepStrictEqual} from 'node:util'
import {isList, isRecord, type LakeDocument} from '../documents/document.ts'

/** A change in both directions, in the mendoza format, for which the library has only a decoder. */
export interface Effects {
  apply: unknown[]
  revert: unknown[]
}

const Op = {
  value: 0,
  enterField: 10,
  enterFieldBlank: 11,
  enterItem: 12,
  leaveField: 15,
  leaveItem: 16,
  setField: 17,
  deleteField: 19,
  appendValue: 20,
  appendSlice: 21,
  appendString: 22,
  appendStringSlice: 23,
} as const

type Fields = Record<string, unknown>

/** Slices count UTF-8 bytes, and the decoder miscounts after other characters, so only ASCII is reused. */
function encodeString(before: string, after: string): unknown[] {
  const firstOther = before.search(/[\u0080-\uffff]/)
  const shortest = Math.min(before.length, after.length)
  const prefixLimit = firstOther === -1 ? shortest : Math.min(firstOther, shortest)
  let prefix = 0
  while (prefix < prefixLimit && before[prefix] === after[prefix]) prefix++
  const suffixLimit = firstOther === -1 ? shortest - prefix : 0
  let suffix = 0
  while (suffix < suffixLimit && before.at(-1 - suffix) === after.at(-1 - suffix)) suffix++
  const middle = after.slice(prefix, after.length - suffix)
  return [
    ...(prefix > 0 ? [Op.appendStringSlice, 0, prefix] : []),
    ...(middle ? [Op.appendString, middle] : []),
    ...(suffix > 0 ? [Op.appendStringSlice, before.length - suffix, before.length] : []),
  ]
}

function encodeArray(before: readonly unknown[], after: readonly unknown[]): unknown[] {
  const keyOf = (item: unknown) =>
    isRecord(item) && typeof item._key === 'string' ? item._key : undefined
  const positions = new Map(before.map((item, index) => [keyOf(item), index]))
  const steps: unknown[][] = []
  for (const [position, item] of after.entries()) {
    const key = keyOf(item)
    const index = key === undefined ? position : (positions.get(key) ?? -1)
    const old = before[index]
    const last = steps.at(-1)
    if (isDeepStrictEqual(old, item)) {
      if (last?.[0] === Op.appendSlice && last[2] === index) last[2] = index + 1
      else steps.push([Op.appendSlice, index, index + 1])
    } else if (isRecord(old) && isRecord(item)) {
      steps.push([Op.enterItem, index, ...encodeObject(old, item), Op.leaveItem])
    } else steps.push([Op.appendValue, item])
  }
  return steps.flat()
}

function encodeField(name: string, index: number, before: unknown, after: unknown): unknown[] {
  if (isRecord(before) && isRecord(after))
    return [Op.enterField, index, ...encodeObject(before, after), Op.leaveField]
  let rebuilt: unknown[] = []
  if (isList(before) && isList(after)) rebuilt = encodeArray(before, after)
  if (typeof before === 'string' && typeof after === 'string') rebuilt = encodeString(before, after)
  // A blank that nothing is appended to would decode as null.
  return rebuilt.length > 0
    ? [Op.enterFieldBlank, index, ...rebuilt, Op.leaveField]
    : [Op.setField, after, name]
}

function encodeObject(before: Fields, after: Fields): unknown[] {
  const changed = Object.keys(before)
    .toSorted()
    .flatMap((name, index) => {
      if (!Object.hasOwn(after, name)) return [Op.deleteField, index]
      return isDeepStrictEqual(before[name], after[name])
        ? []
        : encodeField(name, index, before[name], after[name])
    })
  const added = Object.keys(after).filter((name) => !Object.hasOwn(before, name))
  return [...changed, ...added.flatMap((name) => [Op.setField, after[name], name])]
}

/** Readers apply effects to a document without its `_rev`, and fields are addressed by position. */
export function withoutRevision({_rev, ...fields}: LakeDocument): Fields {
  return fields
}

function encode(before: LakeDocument | undefined, after: LakeDocument | undefined): unknown[] {
  if (before && after) return encodeObject(withoutRevision(before), withoutRevision(after))
  return [Op.value, after ? withoutRevision(after) : null]
}

export function effectsOf(
  before: LakeDocument | undefined,
  after: LakeDocument | undefined,
): Effects {
  return {apply: encode(before, after), revert: encode(after, before)}
}
