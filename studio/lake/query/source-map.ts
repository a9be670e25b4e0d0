import type {ContentSourceMap} from '@sanity/client'
import {jsonPath, type ContentSourceMapParsedPath as Path} from '@sanity/client/csm'
import {isList, isRecord, type LakeDocument} from '../documents/document.ts'
import type {View} from './view.ts'

/** The stored value that a part of the result is thought to come from. */
interface Source {
  document: LakeDocument
  path: Path
  value: unknown
}

const keyOf = (item: unknown) =>
  isRecord(item) && typeof item._key === 'string' ? item._key : undefined

function fieldOf(source: Source | undefined, name: string): Source | undefined {
  if (!source || !isRecord(source.value) || !Object.hasOwn(source.value, name)) return undefined
  return {...source, path: [...source.path, name], value: source.value[name]}
}

function itemOf(source: Source | undefined, item: unknown, position: number): Source | undefined {
  if (!source || !isList(source.value)) return undefined
  const wanted = keyOf(item)
  const index =
    wanted === undefined ? position : source.value.findIndex((stored) => keyOf(stored) === wanted)
  const value = source.value[index]
  const key = keyOf(value)
  return {...source, path: [...source.path, key ? {_key: key, _index: index} : index], value}
}

/** Finds a renamed field, as in `"heading": title`, if just one field of the object holds the text. */
function onlyFieldHolding(source: Source | undefined, text: string): Source | undefined {
  if (!isRecord(source?.value)) return undefined
  const [match, another] = Object.entries(source.value).filter(([, value]) => value === text)
  return match && !another ? fieldOf(source, match[0]) : undefined
}

/**
 * groq-js does not track where values come from. So this walks the result beside the stored
 * documents, guided by `_id`, `_key` and field names, and maps each string that is equal in both.
 */
export function buildSourceMap(result: unknown, view: View): ContentSourceMap {
  const documents = new Map<LakeDocument, number>()
  const paths = new Map<string, number>()
  const mappings: ContentSourceMap['mappings'] = {}

  function numbered<T>(numbers: Map<T, number>, key: T): number {
    const number = numbers.get(key) ?? numbers.size
    numbers.set(key, number)
    return number
  }

  function rootOf(id: unknown): Source | undefined {
    const document = typeof id === 'string' ? view.get(id) : undefined
    return document && {document, path: [], value: document}
  }

  function walk(value: unknown, at: Path, source?: Source, parent?: Source): void {
    const target = isRecord(source?.value) ? rootOf(source.value._ref) : undefined
    if (typeof value === 'string') {
      const origin =
        source?.value === value ? source : onlyFieldHolding(target ?? source ?? parent, value)
      if (!origin) return
      const document = numbered(documents, origin.document)
      const path = numbered(paths, jsonPath(origin.path))
      mappings[jsonPath(at)] = {type: 'value', source: {type: 'documentValue', document, path}}
    } else if (isList(value)) {
      for (const [index, item] of value.entries())
        walk(item, [...at, index], itemOf(source, item, index))
    } else if (isRecord(value)) {
      const own = rootOf(value._id) ?? ('_ref' in value ? source : (target ?? source ?? parent))
      for (const [name, child] of Object.entries(value)) {
        if (!name.startsWith('_')) walk(child, [...at, name], fieldOf(own, name), own)
      }
    }
  }

  walk(result, [])
  return {
    documents: Array.from(documents.keys(), (document) => ({
      _id: view.storedIdOf(document),
      _type: document._type,
    })),
    paths: [...paths.keys()],
    mappings,
  }
}
