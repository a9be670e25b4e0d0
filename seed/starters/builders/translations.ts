// A translation states only its words. Layouts, pictures, anchors and links come from the original.
import {ENGLISH} from '../../../schemas/languages/languages.ts'
import {groupOf, translationIdOf} from '../../../schemas/languages/translations.ts'
import {isRecord, stringAt, valueAt, type UnknownRecord} from '../../../schemas/rules/records.ts'
import * as sections from '../../../schemas/sections/all.ts'
import type {SectionName, StoredSection} from '../../../schemas/sections/registry.ts'
import {completeObject} from '../../../schemas/values/complete.ts'
import type {Stored} from '../../../schemas/values/infer.ts'
import type {Shape} from '../../../schemas/values/shape.ts'
import type {StoredBlock} from '../../../schemas/values/stored.ts'
import {PICTURE_REF, type SeedDocument} from './documents.ts'

/** Any part of a stored value. A paragraph is always whole. */
export type Some<Value> = Value extends StoredBlock
  ? Value
  : Value extends (infer Item)[]
    ? Some<Item>[]
    : {[Key in keyof Value]?: Some<Value[Key]>}

export const wordsOf = <const Definition extends Shape>(
  definition: Definition,
  words: Some<Stored<Definition>> & UnknownRecord,
) => completeObject(definition, words)

const byName: Record<SectionName, {type: Shape}> = sections

/** The words of the section that stands at the same place in the original. */
export const sectionWords = <Name extends SectionName>(
  name: Name,
  words: Some<StoredSection<Name>> & object,
) => ({_type: name, ...completeObject(byName[name].type, {...words})})

export const labels = (...all: string[]) => all.map((label) => ({label}))

export const captions = (...all: string[]) => all.map((caption) => ({caption}))

export interface Language {
  code: string
  /** By file name, each picture's alternative text. */
  pictures: Record<string, string>
  /** Applies the language's rules of spacing to a text. */
  typeset: (text: string) => string
}

function overlay(original: unknown, words: unknown): unknown {
  if (Array.isArray(words) && Array.isArray(original))
    return words.map((each, index) => overlay(original[index], each))
  if (!isRecord(words) || !isRecord(original) || words._type === 'block') return words
  const [was, is] = [stringAt(original, '_type'), stringAt(words, '_type')]
  if (is && is !== was)
    throw new Error(`A translation has a ${is} where its original has a ${was}.`)
  const changed = Object.entries(words).map(([key, each]) => [key, overlay(original[key], each)])
  return {...original, ...Object.fromEntries(changed)}
}

function finish(value: unknown, {pictures, typeset}: Language) {
  if (typeof value === 'string') return typeset(value)
  if (!isRecord(value) || !valueAt(value, 'alt')) return value
  return {
    ...value,
    alt: pictures[stringAt(value, 'asset', '_ref')?.slice(PICTURE_REF.length) ?? ''],
  }
}

/** The translation alone, which is all that a singleton needs. */
export function translated(
  original: SeedDocument,
  language: Language,
  words: UnknownRecord,
): SeedDocument {
  const json = JSON.stringify(overlay(original, words), (_key, each) => finish(each, language))
  return {
    ...JSON.parse(json),
    _id: translationIdOf(original._id, language.code),
    language: language.code,
    translationOf: original._id,
  }
}

/** A translation, and the group that joins it to its English original. */
export function translation(original: SeedDocument, language: Language, words: UnknownRecord) {
  const version = translated(original, language, words)
  const members = [
    {id: original._id, language: ENGLISH},
    {id: version._id, language: language.code},
  ]
  return [version, groupOf(original._type, members)]
}
