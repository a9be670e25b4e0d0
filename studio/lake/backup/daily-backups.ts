import {mkdir, readdir, rm} from 'node:fs/promises'
import {join} from 'node:path'
import type {LakeSettings} from '../settings.ts'
import {logFailure} from '../storage/full-disk.ts'
import {DAILY_NAME, timeInName} from './contents.ts'
import {removeAbandoned} from './work-folder.ts'
import {writeBackup} from './write-backup.ts'

const KEPT = 7
const DAY_MS = 24 * 60 * 60_000
const FIRST_CHECK_MS = 60_000
const CHECK_MS = 15 * 60_000

/** Newest first. One from the future, made while the clock was wrong, must not hold up the rest. */
export async function dailyBackups({backupDir, now}: LakeSettings) {
  const names = await readdir(backupDir).catch(() => [])
  return names
    .filter((name) => DAILY_NAME.test(name))
    .map((name) => ({name, takenAt: new Date(name.replace(DAILY_NAME, '$1:$2:$3Z'))}))
    .filter(({takenAt}) => takenAt <= now())
    .toSorted((a, b) => b.takenAt.getTime() - a.takenAt.getTime())
}

/** An old backup goes only after a new one has been written. */
export async function backUpIfDue(settings: LakeSettings, signal?: AbortSignal): Promise<void> {
  const {backupDir, now} = settings
  const [latest] = await dailyBackups(settings)
  if (latest && now().getTime() - latest.takenAt.getTime() < DAY_MS) return
  await mkdir(backupDir, {recursive: true, mode: 0o700})
  await removeAbandoned(backupDir, /^pagewright-.+\.partial$/)
  const file = join(backupDir, `pagewright-${timeInName(now())}.tar.gz`)
  await writeBackup(file, {...settings, signal})
  for (const {name} of (await dailyBackups(settings)).slice(KEPT)) await rm(join(backupDir, name))
}

/** Returns what stops it. The first check waits, to keep out of the way of a start. */
export function startDailyBackups(settings: LakeSettings): () => Promise<void> {
  const stopping = new AbortController()
  let running = Promise.resolve()
  const check = () => {
    running = running
      .then(() => backUpIfDue(settings, stopping.signal))
      .catch((error: unknown) => {
        if (!stopping.signal.aborted)
          logFailure(settings.log, error, 'The daily backup failed, and will be tried again')
      })
  }
  const timers = [setTimeout(check, FIRST_CHECK_MS).unref(), setInterval(check, CHECK_MS).unref()]
  return () => {
    for (const timer of timers) clearTimeout(timer)
    stopping.abort()
    return running
  }
}
