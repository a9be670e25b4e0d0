import {createWriteStream} from 'node:fs'
import {mkdir, rename, rm, writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import {pipeline} from 'node:stream/promises'
import {create} from 'tar'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'

export const ARCHIVE_FOLDER = 'export'

type Content = Iterable<string> | AsyncIterable<Uint8Array>

export function* linesOf(documents: Iterable<StoredDocument>) {
  for (const document of documents) yield `${JSON.stringify(document)}\n`
}

/** The layout that Sanity's importer reads. The assets are in `folder` already. */
export async function archiveOf(scratch: string, lines: Iterable<string>, described: unknown) {
  const folder = join(scratch, ARCHIVE_FOLDER)
  await mkdir(folder, {recursive: true})
  await pipeline(lines, createWriteStream(join(folder, 'data.ndjson')))
  await writeFile(join(folder, 'assets.json'), JSON.stringify(described))
  return create({gzip: true, portable: true, strict: true, cwd: scratch}, [ARCHIVE_FOLDER])
}

/** The file appears whole or not at all. It holds drafts, so only its owner may read it. */
export async function writeWhole(file: string, content: Content) {
  const partial = `${file}.${process.pid}.partial`
  try {
    await pipeline(content, createWriteStream(partial, {mode: 0o600, flush: true}))
    await rename(partial, file)
  } finally {
    await rm(partial, {force: true})
  }
}
