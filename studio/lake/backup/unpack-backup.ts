import {createReadStream, existsSync, readFileSync, rmSync, statSync} from 'node:fs'
import {join} from 'node:path'
import {DatabaseSync} from 'node:sqlite'
import {pipeline} from 'node:stream/promises'
import {createGunzip} from 'node:zlib'
import {migrations} from '../storage/migrations.ts'
import {syncToDisk} from '../storage/sync-to-disk.ts'
import {DATABASE, MANIFEST, manifest} from './contents.ts'

async function extract(file: string, cwd: string): Promise<void> {
  const {UnpackSync} = await import('tar')
  const unpack = new UnpackSync({
    cwd,
    strict: true,
    preserveOwner: false,
    filter: (_, entry) => 'type' in entry && entry.type === 'File',
  })
  let failure: unknown
  unpack.on('error', (error: unknown) => (failure ??= error))
  // gzip's checksum comes last, so the stream is read to its end whatever tar makes of it.
  await pipeline(createReadStream(file), createGunzip(), async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) if (!failure) unpack.write(chunk)
  })
  if (!failure) unpack.end()
  if (failure) throw failure
}

function checkDatabase(file: string): void {
  using db = new DatabaseSync(file)
  const format = Number(db.prepare('PRAGMA user_version').get()?.user_version)
  if (format > migrations.length)
    throw new Error(`it has format ${format}, which needs a newer Pagewright`)
  if (format < 1 || db.prepare('PRAGMA integrity_check(1)').get()?.integrity_check !== 'ok')
    throw new Error('its database is damaged')
}

/** Unpacks into an empty folder and checks all of it. Returns when the backup was taken. */
export async function unpackBackup(file: string, folder: string): Promise<string> {
  await extract(file, folder)
  const listing = join(folder, MANIFEST)
  if (!existsSync(listing))
    throw new Error('it was not made by `pagewright backup`. For an export, use `import`')
  const listed = manifest.safeParse(JSON.parse(readFileSync(listing, 'utf8'))).data
  if (!listed?.files[DATABASE]) throw new Error('its list of files is damaged')
  rmSync(listing)

  for (const [path, size] of Object.entries(listed.files)) {
    if (statSync(join(folder, path), {throwIfNoEntry: false})?.size !== size)
      throw new Error(`${path} is missing from it, or incomplete`)
    syncToDisk(join(folder, path))
  }
  checkDatabase(join(folder, DATABASE))
  return listed.createdAt
}
