import {existsSync} from 'node:fs'
import {copyFile, link, mkdir, readdir, realpath, stat} from 'node:fs/promises'
import {dirname, join} from 'node:path'
import {backup, DatabaseSync} from 'node:sqlite'
import {assetNameOfId} from '../assets/asset-names.ts'
import {isRecord, parseDocument} from '../documents/document.ts'
import {FILE_TYPE, fileIdsIn, PRIVATE_FOLDER} from '../private-files/held-files.ts'
import {DATABASE, MANIFEST, staysBehind, type Folders} from './contents.ts'

// In smaller steps, each write by the server would start the copy again.
const ALL_PAGES = 2 ** 31 - 1

function assetFilesIn(db: DatabaseSync): string[] {
  return db
    .prepare("SELECT id FROM documents WHERE id GLOB 'image-*' OR id GLOB 'file-*'")
    .all()
    .flatMap(({id}) => assetNameOfId(String(id))?.fileName ?? [])
}

function privateFilesIn(db: DatabaseSync): string[] {
  const rows = db
    .prepare("SELECT body FROM documents WHERE id GLOB '*private.*' AND instr(body, ?)")
    .all(`"${FILE_TYPE}"`)
  return [...new Set(rows.flatMap(({body}) => fileIdsIn(parseDocument(String(body)))))]
}

const uploadsIn = (db: DatabaseSync) => [
  ...assetFilesIn(db).map((name) => `assets/${name}`),
  ...privateFilesIn(db).map((id) => `${PRIVATE_FOLDER}/${id}`),
]

/** Links every file under `path` into the snapshot, and returns their paths. */
async function linkFiles(path: string, dataDir: string, snapshot: string): Promise<string[]> {
  if (path === 'assets/incoming') return []
  try {
    const [from, to] = [await realpath(join(dataDir, path)), join(snapshot, path)]
    const stats = await stat(from)
    if (stats.isFile()) {
      await mkdir(dirname(to), {recursive: true})
      await link(from, to).catch(() => copyFile(from, to))
      return [path]
    }
    const paths: string[] = []
    for (const name of stats.isDirectory() ? await readdir(from) : [])
      paths.push(...(await linkFiles(`${path}/${name}`, dataDir, snapshot)))
    return paths
  } catch (error) {
    if (isRecord(error) && error.code === 'ENOENT') return []
    throw error
  }
}

/**
 * Freezes DATA_DIR in an empty folder, and returns the files' paths. It only reads, so it needs no
 * lock. Returns nothing if an upload was deleted between the database's copy and its own.
 */
export async function takeSnapshot(folders: Folders, snapshot: string) {
  const {dataDir} = folders
  using live = new DatabaseSync(join(dataDir, DATABASE), {readOnly: true, timeout: 10_000})
  await backup(live, join(snapshot, DATABASE), {rate: ALL_PAGES})

  const paths = [DATABASE]
  for (const name of await readdir(dataDir)) {
    const isDatabase = [DATABASE, `${DATABASE}-wal`, `${DATABASE}-shm`].includes(name)
    if (!isDatabase && ![MANIFEST, PRIVATE_FOLDER].includes(name) && !staysBehind(name, folders))
      paths.push(...(await linkFiles(name, dataDir, snapshot)))
  }

  using copy = new DatabaseSync(join(snapshot, DATABASE))
  // Only those that a document holds: any other is still arriving, or about to be refused.
  for (const id of privateFilesIn(copy))
    paths.push(...(await linkFiles(`${PRIVATE_FOLDER}/${id}`, dataDir, snapshot)))
  const stillStored = new Set(uploadsIn(live))
  const isLost = (path: string) => !stillStored.has(path) && !existsSync(join(snapshot, path))
  return uploadsIn(copy).some(isLost) ? undefined : paths
}
