import {badRequest, tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'
import {isDocument, isList, isRecord, type LakeDocument} from './document.ts'
import {isValidId} from './ids.ts'

// groq-js calls `hasOwnProperty` on stored objects, so one such field would fail every scan.
const RESERVED_FIELDS = new Set(['__proto__', 'hasOwnProperty'])
const TYPE_NAME = /^\w[\w.-]{0,127}$/
const reservedField = (name: string) => badRequest(`"${name}" cannot be the name of a field.`)

export function checkJson(value: unknown, levelsLeft: number): void {
  if (typeof value === 'number' && !Number.isFinite(value))
    throw badRequest('A number is too large.')
  if (typeof value !== 'object' || value === null) return
  if (levelsLeft === 0) throw badRequest(`Values nest at most ${limits.nesting} levels deep.`)
  if (isList(value)) {
    for (const item of value) checkJson(item, levelsLeft - 1)
  } else if (isRecord(value)) {
    if (Object.getPrototypeOf(value) !== Object.prototype) throw reservedField('__proto__')
    for (const key in value) {
      if (RESERVED_FIELDS.has(key)) throw reservedField(key)
      checkJson(value[key], levelsLeft - 1)
    }
  }
}

export function checkId(id: string): void {
  if (isValidId(id)) return
  throw badRequest(
    `"${id.slice(0, 140)}" is not a valid id: use up to 128 letters, digits, "_" and "-", in parts joined by ".".`,
  )
}

export function asDocument(value: unknown): LakeDocument {
  if (!isDocument(value)) throw badRequest('A document needs an _id and a _type, both strings.')
  return value
}

/** Returns the document as it will be stored. */
export function checkAndSerialise(document: LakeDocument): string {
  const {_id, _type} = document
  if (!TYPE_NAME.test(_type)) throw badRequest(`Document "${_id}" has an invalid _type.`)
  for (const field of ['_createdAt', '_updatedAt']) {
    const time = document[field]
    if (typeof time !== 'string' || Number.isNaN(Date.parse(time))) {
      throw badRequest(`${field} of document "${_id}" must be a date and time.`)
    }
  }
  checkJson(document, limits.nesting)
  const json = JSON.stringify(document)
  if (Buffer.byteLength(json) > limits.documentBytes) {
    throw tooLarge(`Document "${_id}" is larger than ${inMegabytes(limits.documentBytes)}.`)
  }
  return json
}
