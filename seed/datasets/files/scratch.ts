import {closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'

export interface Place {
  offset: number
  bytes: number
}

/** A private folder, and a file in it where documents wait so that they need not stay in memory. */
export interface Scratch {
  folder: string
  keep: (document: StoredDocument) => Place
  read: (place: Place) => StoredDocument
  /** The same for any JSON value. It returns the function that reads it back. */
  putAside: <Value>(value: Value) => () => Value
}

export async function withScratch<Result>(work: (scratch: Scratch) => Promise<Result>) {
  const folder = mkdtempSync(join(tmpdir(), 'pagewright-'))
  const file = openSync(join(folder, 'documents'), 'a+')
  let size = 0

  function keep(value: unknown) {
    const json = Buffer.from(JSON.stringify(value))
    writeFileSync(file, json)
    size += json.length
    return {offset: size - json.length, bytes: json.length}
  }

  function read({offset, bytes}: Place) {
    const json = Buffer.allocUnsafe(bytes)
    readSync(file, json, 0, bytes, offset)
    return JSON.parse(json.toString())
  }

  function putAside<Value>(value: Value): () => Value {
    return read.bind(undefined, keep(value))
  }

  // It may hold leads, so it goes even if the command is interrupted.
  function remove() {
    closeSync(file)
    rmSync(folder, {recursive: true, force: true})
  }
  process.once('exit', remove)
  try {
    return await work({folder, keep, read, putAside})
  } finally {
    process.off('exit', remove)
    remove()
  }
}
