import {createReadStream, createWriteStream} from 'node:fs'
import {glob, mkdir, open, stat} from 'node:fs/promises'
import {basename, dirname, join, resolve} from 'node:path'
import {pipeline} from 'node:stream/promises'
import {createGunzip} from 'node:zlib'
import {fileTypeFromFile} from 'file-type'
import {extract} from 'tar'
import {messageOf} from '../store/retry.ts'
import {isXml, MARKDOWN, oldSiteIn, type OldSource} from './old-source.ts'
import {Refusal} from './problems.ts'

export interface Source {
  format: 'dataset'
  dataFile: string
  /** Where `assets.json`, `images/` and `files/` are looked for. */
  folder: string
  /** An archive or a folder, all of whose assets belong to the dataset. */
  isWhole: boolean
}

export type AnySource = Source | OldSource

/** By content, since browsers unpack downloads without renaming them. */
async function formatOf(path: string) {
  const file = await open(path)
  const {buffer} = await file.read(Buffer.alloc(512), 0, 512).finally(() => file.close())
  // file-type reads a tar's first name as a signature, and takes the folder "BMW" for a picture.
  if (['ustar\0', 'ustar  \0'].some((mark) => buffer.indexOf(mark, 257) === 257)) return 'tar'
  const {mime = ''} = (await fileTypeFromFile(path)) ?? {}
  if (mime === 'application/gzip') return 'gzip'
  return /^application.zip|(office|open)document/.test(mime) ? 'zip' : 'text'
}

async function inFolder(folder: string): Promise<AnySource> {
  for (const pattern of ['*.ndjson', '*/*.ndjson', '*/*/*.ndjson']) {
    const names = await Array.fromAsync(glob(pattern, {cwd: folder}))
    const name = names.length > 1 ? names.filter((each) => basename(each) === 'data.ndjson') : names
    if (name[0] && name.length === 1) {
      const dataFile = join(folder, name[0])
      return {format: 'dataset', dataFile, folder: dirname(dataFile), isWhole: true}
    }
    if (names.length > 0) throw new Error(`It holds several datasets: ${names.join(', ')}.`)
  }
  const old = await oldSiteIn(folder)
  if (old) return old
  throw new Error('It holds no .ndjson file, no WordPress export and no Markdown.')
}

async function unpack(path: string, folder: string, scratch: string): Promise<AnySource> {
  const format = await formatOf(path)
  if (format === 'text' && (await isXml(path))) return {format: 'wordpress', files: [path]}
  if (format === 'text') return {format: 'dataset', dataFile: path, folder, isWhole: false}
  if (format === 'zip') throw new Error('It is a ZIP file. Unpack it, and import the folder.')

  const target = join(scratch, `${basename(path).slice(0, 100)}.unpacked`)
  try {
    if (format === 'gzip') {
      await pipeline(createReadStream(path), createGunzip(), createWriteStream(target))
    } else {
      await mkdir(target)
      // A link could lead out of the folder, to a file that would then be published.
      const filter = (_name: string, entry: object) => 'type' in entry && entry.type === 'File'
      await extract({file: path, cwd: target, strict: true, preserveOwner: false, filter})
    }
  } catch (error) {
    throw new Error(`It could not be unpacked: ${messageOf(error)}.`, {cause: error})
  }
  return format === 'gzip' ? unpack(target, folder, scratch) : inFolder(target)
}

/** Finds the documents in a file, an archive or a folder. */
export async function openSource(file: string, scratch: string): Promise<AnySource> {
  const path = resolve(file)
  try {
    const isFolder = (await stat(path)).isDirectory()
    if (!isFolder && MARKDOWN.test(path)) throw new Error('Import the folder that holds it.')
    return await (isFolder ? inFolder(path) : unpack(path, dirname(path), scratch))
  } catch (error) {
    const message = messageOf(error).replace(/^ENOENT.*/, `There is no file at ${path}.`)
    throw new Refusal(file, [{message}])
  }
}
