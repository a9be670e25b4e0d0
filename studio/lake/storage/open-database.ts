import {join} from 'node:path'
import {z} from 'zod'
import {messageOf} from '../lake-error.ts'
import {Database, sqliteCode} from './database.ts'
import {migrations} from './migrations.ts'

function migrate(db: Database, file: string): void {
  const format =
    db.get(z.object({user_version: z.number()}), 'PRAGMA user_version')?.user_version ?? 0
  if (format > migrations.length) {
    throw new Error(
      `${file} has format ${format}, and this Pagewright reads up to ${migrations.length}. Upgrade Pagewright.`,
    )
  }
  db.exec('PRAGMA journal_mode = WAL')
  for (const [index, sql] of migrations.entries()) {
    if (index >= format) db.transaction(() => db.exec(`${sql}; PRAGMA user_version = ${index + 1}`))
  }
}

export function openDatabase(dataDir: string): Database {
  const file = join(dataDir, 'lake.sqlite')
  let db: Database | undefined
  try {
    db = new Database(file)
    migrate(db, file)
    return db
  } catch (cause) {
    db?.close()
    if (sqliteCode(cause) === undefined) throw cause
    throw new Error(`Cannot open ${file}: ${messageOf(cause)}`, {cause})
  }
}
