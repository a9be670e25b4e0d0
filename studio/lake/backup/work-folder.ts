import {mkdir, mkdtemp, readdir, rm, stat} from 'node:fs/promises'
import {join} from 'node:path'

const ABANDONED_MS = 12 * 60 * 60_000

/** Removes what a killed backup or restore left behind. */
export async function removeAbandoned(folder: string, pattern: RegExp): Promise<void> {
  for (const name of await readdir(folder)) {
    const stats = pattern.test(name) && (await stat(join(folder, name)).catch(() => undefined))
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS)
      await rm(join(folder, name), {recursive: true, force: true})
  }
}

/** The folder is inside DATA_DIR, so that files can be linked and renamed between the two. */
export async function inWorkFolder<T>(dataDir: string, work: (folder: string) => Promise<T>) {
  const parent = join(dataDir, 'cache')
  await mkdir(parent, {recursive: true})
  await removeAbandoned(parent, /^work-/)
  const folder = await mkdtemp(join(parent, 'work-'))
  try {
    return await work(folder)
  } finally {
    await rm(folder, {recursive: true, force: true})
  }
}
