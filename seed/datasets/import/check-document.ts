import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {isRecord, type UnknownRecord} from '../../../schemas/rules/records.ts'
import {isStandardTime} from './dates.ts'

/** Leaves room, in a request of 4 MB, for what is sent around the document. */
export const MOST_BYTES = 3_900_000
const DEEPEST = 32

const ID = /^\w[\w-]*(\.\w[\w-]*)*$/
const TYPE = /^\w[\w.-]{0,127}$/
const RESERVED_FIELDS = ['__proto__', 'hasOwnProperty']

const shown = (value: unknown) => JSON.stringify(value).slice(0, 140)

function isId(id: unknown) {
  if (typeof id !== 'string' || id.length > 128 || !ID.test(id)) return false
  return publishedIdOf(publishedIdOf(id)) === publishedIdOf(id)
}

function valueProblem(value: unknown, path: string[]): string | undefined {
  if (value === Infinity || value === -Infinity) return `${path.join('.')} is too large a number.`
  if (typeof value !== 'object' || value === null) return undefined
  if (path.length >= DEEPEST) return `${path[0]} nests more than ${DEEPEST} levels deep.`
  if (isRecord(value) && '_ref' in value && typeof value._ref !== 'string') {
    return `${[...path, '_ref'].join('.')} must be an id, but it is ${shown(value._ref)}.`
  }
  for (const [name, inner] of Object.entries(value)) {
    if (RESERVED_FIELDS.includes(name)) return `"${name}" cannot be the name of a field.`
    const problem = typeof inner === 'string' ? undefined : valueProblem(inner, [...path, name])
    if (problem) return problem
  }
  return undefined
}

/** Why a store would refuse this document, if it would. */
export function documentProblem(document: UnknownRecord): string | undefined {
  const {_id, _type} = document
  if (_id !== undefined && !isId(_id)) {
    return `_id must be a text of up to 128 letters, digits, "_" and "-", in parts joined by ".", but it is ${shown(_id)}.`
  }
  if (_type === undefined) return `${_id ? shown(_id) : 'The document'} has no _type.`
  if (typeof _type !== 'string' || !TYPE.test(_type)) {
    return `_type must be a name such as "post", but it is ${shown(_type)}.`
  }
  for (const field of ['_createdAt', '_updatedAt']) {
    const time = document[field] ?? undefined
    if (time !== undefined && !isStandardTime(time)) {
      return `${field} must have a time and a zone, like "2025-01-31T09:00:00Z", but it is ${shown(time)}.`
    }
  }
  return valueProblem(document, [])
}
