// A cached reply keeps its questions. They are made here, where they can hold on to nothing else.
import {
  LANGUAGE_FIELDS,
  languageOf,
  type Languages,
} from '../../../../schemas/languages/languages.ts'
import {bookIdOf, holdingsIn} from '../../../../schemas/publishing/address-history.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import {ALL, groupsByMember} from './indexes.ts'
import {byRank, type Index, type Outline, type Row} from './outline.ts'
import type {Timeline} from './timeline.ts'

/** It must depend on nothing but its arguments, and should answer no more than its asker uses. */
export type Question<Answer> = (outline: Outline, timeline: Timeline) => Answer

/** Those to read besides `_id` and `_type`. With none named, all but the unlisted ones are read. */
export type Fields = readonly string[] | undefined

/** Keeps a list to the documents in one language. */
export interface Spoken {
  language: string
  languages: Languages
}

const isIn = (document: UnknownRecord, spoken: Spoken | undefined) =>
  !spoken ||
  spoken.language ===
    (document.language ? languageOf(document, spoken.languages) : spoken.languages.original)

export interface List {
  index: Index
  /** A document must be under one of them. */
  keys?: readonly string[]
  /** The id of a document to leave out. */
  except?: string
  spoken?: Spoken
  from?: number
  count?: number
  fields?: Fields
}

const UNLISTED = new Set(['_rev', '_updatedAt', '_system', 'seo', 'formerPaths'])

function fieldsOf(document: UnknownRecord, fields: Fields) {
  const picked: UnknownRecord = {_id: document._id, _type: document._type}
  for (const name of fields ?? Object.keys(document).filter((each) => !UNLISTED.has(each)))
    picked[name] = document[name]
  return picked
}

/** The rows of a list whose time has come. It looks no further than it must. */
export function rowsOf(list: List, outline: Outline, timeline: Timeline) {
  const {index, keys = [ALL], except, spoken, from = 0, count = Infinity} = list
  const end = from + count
  const found: Row[] = []
  for (const key of keys) {
    const most = found.length + end
    for (const row of outline.rows(index, key)) {
      if (found.length >= most) break
      if (row.id === except || !isIn(row.document, spoken)) continue
      if (timeline.hasPassed(row.appearsAt ?? -Infinity)) found.push(row)
    }
  }
  return (keys.length > 1 ? [...new Set(found)].toSorted(byRank) : found).slice(from, end)
}

export const documentWith =
  (id: string, fields?: Fields): Question<UnknownRecord | undefined> =>
  (outline) => {
    const document = outline.get(id)
    return document && fieldsOf(document, fields)
  }

export const revisionOf =
  (id: string): Question<unknown> =>
  (outline) =>
    outline.get(id)?._rev

export const documentsIn =
  (list: List): Question<UnknownRecord[]> =>
  (outline, timeline) =>
    rowsOf(list, outline, timeline).map(({document}) => fieldsOf(document, list.fields))

export const lengthOf =
  (list: List): Question<number> =>
  (outline, timeline) =>
    rowsOf(list, outline, timeline).length

/** Those of the keys whose list is not empty. */
export const keysInUse =
  (list: List, keys: readonly string[]): Question<string[]> =>
  (outline, timeline) =>
    keys.filter((key) => rowsOf({...list, keys: [key], count: 1}, outline, timeline).length > 0)

/** Of the documents in one list, what follows `start` in the keys of their other lists. */
export const keysStarting =
  (list: List, start: string): Question<string[]> =>
  (outline, timeline) => {
    const found = new Set<string>()
    for (const {keys} of rowsOf(list, outline, timeline))
      for (const each of keys) if (each.startsWith(start)) found.add(each.slice(start.length))
    return [...found].toSorted()
  }

/** The published documents that share a group with one, itself too, with only their languages. */
export const versionsOf =
  (id: string): Question<UnknownRecord[]> =>
  (outline) =>
    [...new Set(outline.rows(groupsByMember, id).flatMap(({keys}) => keys))].flatMap((member) => {
      const document = outline.get(member)
      return document ? [fieldsOf(document, LANGUAGE_FIELDS)] : []
    })

/** Which documents have been live at a path. */
export const holdingsAt = (path: string) => (outline: Outline) =>
  holdingsIn(outline.get(bookIdOf(path))).filter((holding) => holding.path === path)
