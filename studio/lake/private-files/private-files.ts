import {createHash} from 'node:crypto'
import {existsSync, readdirSync, rmSync, statSync} from 'node:fs'
import {mkdir, open, rm} from 'node:fs/promises'
import {join} from 'node:path'
import {randomId} from '../documents/ids.ts'
import {badRequest, tooLarge} from '../lake-error.ts'
import {inMegabytes, limits} from '../limits.ts'
import type {Writer} from '../mutations/writer.ts'
import type {Catalog} from '../storage/catalog.ts'
import {syncToDisk} from '../storage/sync-to-disk.ts'
import {fileIdsIn, filesHeldBy, isFileId, PRIVATE_FOLDER} from './held-files.ts'

export const uploadTooLarge = () =>
  tooLarge(`The file is larger than ${inMegabytes(limits.uploadBytes)}.`)

async function* chunksOf(body: ReadableStream<Uint8Array>) {
  try {
    yield* body
  } catch {
    throw badRequest('The request ended early.')
  }
}

async function write(path: string, body: ReadableStream<Uint8Array>) {
  await using file = await open(path, 'wx', 0o600)
  const hash = createHash('sha256')
  let size = 0
  for await (const chunk of chunksOf(body)) {
    size += chunk.length
    if (size > limits.uploadBytes) throw uploadTooLarge()
    hash.update(chunk)
    await file.appendFile(chunk)
  }
  if (size === 0) throw badRequest('The file is empty.')
  await file.sync()
  return {size, sha256: hash.digest('hex')}
}

/** Files that are no assets. Each lasts for as long as a private document holds it. */
export function createPrivateFiles(dataDir: string, catalog: Catalog, writer: Writer) {
  const folder = join(dataDir, PRIVATE_FOLDER)

  function holderOf(id: string) {
    const [holder] = catalog.privateFiles.find(id)
    return holder
  }

  function removeUnlessHeld(id: string): void {
    if (isFileId(id) && !holderOf(id)) rmSync(join(folder, id), {force: true})
  }

  const loose = () => (existsSync(folder) ? readdirSync(folder) : []).filter((id) => !holderOf(id))

  writer.onCommit(({changes}) => {
    for (const {before} of changes) fileIdsIn(before).forEach(removeUnlessHeld)
  })
  // What a crash left: half an upload, or the file of a document that had just been deleted.
  loose().forEach(removeUnlessHeld)

  return {
    async add(body: ReadableStream<Uint8Array>) {
      const id = randomId(16)
      try {
        await mkdir(folder, {recursive: true, mode: 0o700})
        const written = await write(join(folder, id), body)
        syncToDisk(folder)
        return {id, ...written}
      } catch (error) {
        await rm(join(folder, id), {force: true})
        throw error
      }
    },
    find(id: string) {
      const held = filesHeldBy(catalog.get(holderOf(id) ?? '')).find((each) => each.id === id)
      const path = join(folder, id)
      return held && existsSync(path) ? {path, name: held.name} : undefined
    },
    removeUnlessHeld,
    /** Removes those whose uploader never came back with a document. */
    sweep(): void {
      for (const id of loose()) {
        const writtenAt = statSync(join(folder, id), {throwIfNoEntry: false})?.mtimeMs ?? 0
        if (Date.now() - writtenAt > limits.looseFileMs) removeUnlessHeld(id)
      }
    },
  }
}
