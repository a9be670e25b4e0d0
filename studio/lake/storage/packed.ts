import {deflateRawSync, inflateRawSync} from 'node:zlib'
import type {LakeDocument} from '../documents/document.ts'

const SHORTEST_PACKED = 2000

function unpack(packed: string): unknown {
  return JSON.parse(inflateRawSync(Buffer.from(packed, 'latin1')).toString())
}

/** A document that reads the same, and whose long fields stay compressed until they are read. */
export function packed(document: LakeDocument): LakeDocument {
  const copy = {...document}
  for (const [name, value] of Object.entries(document)) {
    const json = JSON.stringify(value) ?? ''
    if (json.length < SHORTEST_PACKED) continue
    // As a string, since a buffer would hold on to all of the chunk that it was cut from.
    const bytes = deflateRawSync(json, {level: 1}).toString('latin1')
    Object.defineProperty(copy, name, {enumerable: true, get: unpack.bind(undefined, bytes)})
  }
  return copy
}
