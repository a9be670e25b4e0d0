import {createReadStream} from 'node:fs'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {namedLanguageOf} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {hasAddress} from '../../../schemas/model/routing.ts'
import {isRecord} from '../../../schemas/rules/records.ts'
import {decodeText} from '../files/decode-text.ts'
import {ASSET_TYPES, isSecret, isStrong, isSystemId, visitObjects} from '../files/documents.ts'
import {Unreadable, type Problem} from '../files/problems.ts'
import {readValues} from '../files/read-values.ts'
import type {Place, Scratch} from '../files/scratch.ts'
import type {Progress} from '../progress.ts'
import {documentProblem, MOST_BYTES} from './check-document.ts'
import {createCompleter} from './complete-document.ts'
import {standardiseDates} from './dates.ts'
import {standardiseGroup} from './standardise-group.ts'

/** All that stays in memory of a document. The rest waits at its place in the scratch file. */
export interface Entry extends Place {
  id: string
  type: string
  line: number
  strongReferences: string[]
  /** Its `_sanityAsset` values. */
  assets: string[]
  /** The fields that decide where it is served. */
  address?: StoredDocument
  /** The one that it names, if its type has languages. */
  language?: string
  /** The stored revision that it may replace, even without `--replace`. */
  completes?: string
}

export interface ReadOptions {
  model: Model
  encoding?: string
  progress?: Progress
}

export function entryOf(document: StoredDocument, line: number, place: Place, model: Model): Entry {
  const [references, assets] = [new Set<string>(), new Set<string>()]
  visitObjects(document, (object) => {
    if (isStrong(object)) references.add(object._ref)
    const asset = object._sanityAsset
    if (asset !== undefined) assets.add(typeof asset === 'string' ? asset : JSON.stringify(asset))
  })
  const {_id, _type, _createdAt, kind, slug, language, translationOf} = document
  return {
    ...place,
    id: _id,
    type: _type,
    line,
    strongReferences: [...references],
    assets: [...assets],
    address: hasAddress(_type, model)
      ? {_id, _type, _createdAt, kind, slug, language, translationOf}
      : undefined,
    language: namedLanguageOf(document, model.translatable),
  }
}

/** A reply saved from Sanity's query or document API wraps its documents. */
function unwrap(value: unknown): unknown[] {
  const inner = isRecord(value) && !value._type && !value._id && (value.result ?? value.documents)
  return Array.isArray(inner) ? inner : [value]
}

/** Reads a whole file, and finds the faults that need no look at the dataset. */
export async function readFile(
  path: string,
  scratch: Scratch,
  {model, encoding, progress}: ReadOptions,
) {
  const entries = new Map<string, Entry>()
  const skipped: string[] = []
  const problems: Problem[] = []
  const regrouped = new Map<string, string[]>()
  const complete = createCompleter()

  function take(value: unknown, line: number): string | undefined {
    if (!isRecord(value)) return `${JSON.stringify(value).slice(0, 30)} is not a document.`
    standardiseDates(value)
    const problem = documentProblem(value)
    if (problem) return problem
    const document = complete(value)
    if (isSystemId(document._id) || isSecret(document)) return void skipped.push(document._id)
    const changes = standardiseGroup(document)
    const {_id} = document
    if (changes.length > 0) regrouped.set(_id, changes)
    const earlier = entries.get(_id)
    if (earlier) return `The id "${_id}" is also used on line ${earlier.line}.`
    const place = scratch.keep(document)
    entries.set(_id, entryOf(document, line, place, model))
    return place.bytes > MOST_BYTES ? `"${_id}" is larger than ${MOST_BYTES / 1e6} MB.` : undefined
  }

  try {
    for await (const {value, line} of readValues(decodeText(createReadStream(path), encoding))) {
      for (const each of unwrap(value)) {
        const message = take(each, line)
        if (message) problems.push({line, message})
      }
      progress?.('Reading documents', entries.size)
    }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    problems.push(error)
  }
  if (entries.size + skipped.length + problems.length === 0) {
    problems.push({message: 'It holds no documents.'})
  }
  const {documents = [], assetDocuments = []} = Object.groupBy(entries.values(), ({type}) =>
    ASSET_TYPES.includes(type) ? 'assetDocuments' : 'documents',
  )
  return {documents, assetDocuments, skipped, problems, regrouped}
}

export type FileContents = Awaited<ReturnType<typeof readFile>>
