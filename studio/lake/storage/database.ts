import {closeSync, openSync} from 'node:fs'
import {DatabaseSync, type SQLInputValue, type StatementSync} from 'node:sqlite'
import type {z} from 'zod'
import {isRecord} from '../documents/document.ts'
import {isOutOfRoom} from './full-disk.ts'

/** The primary result code of an error that SQLite raised. */
export function sqliteCode(error: unknown): number | undefined {
  return isRecord(error) && typeof error.errcode === 'number' ? error.errcode & 0xff : undefined
}

function connect(file: string, isAlone = false): {connection: DatabaseSync; isAlone: boolean} {
  const connection = new DatabaseSync(file)
  try {
    if (isAlone) connection.exec('PRAGMA locking_mode = EXCLUSIVE')
    connection.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA user_version')
    return {connection, isAlone}
  } catch (error) {
    connection.close()
    // Sharing the database takes an index file. Kept to one connection, it opens on a full disk too.
    if (!isAlone && isOutOfRoom(error)) return connect(file, true)
    throw error
  }
}

/** One SQLite connection, with cached statements and typed rows. */
export class Database {
  readonly #file: string
  #open: ReturnType<typeof connect>
  readonly #statements = new Map<string, StatementSync>()

  constructor(file: string) {
    // SQLite gives the write-ahead log the mode of the database file.
    closeSync(openSync(file, 'a', 0o600))
    this.#file = file
    this.#open = connect(file)
  }

  get #connection() {
    return this.#open.connection
  }

  /** After a start on a full disk, lets backups read the database again if there is room now. */
  shareAgain(): void {
    if (!this.#open.isAlone) return
    this.close()
    this.#statements.clear()
    this.#open = connect(this.#file)
  }

  #prepare(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql)
    this.#statements.set(sql, statement)
    return statement
  }

  exec(sql: string): void {
    this.#connection.exec(sql)
  }

  run(sql: string, ...values: SQLInputValue[]) {
    return this.#prepare(sql).run(...values)
  }

  get<T>(row: z.ZodType<T>, sql: string, ...values: SQLInputValue[]): T | undefined {
    const found = this.#prepare(sql).get(...values)
    return found && row.parse(found)
  }

  all<T>(row: z.ZodType<T>, sql: string, ...values: SQLInputValue[]): T[] {
    return [...this.iterate(row, sql, ...values)]
  }

  *iterate<T>(row: z.ZodType<T>, sql: string, ...values: SQLInputValue[]): Generator<T> {
    for (const found of this.#prepare(sql).iterate(...values)) yield row.parse(found)
  }

  /** `work` must not await: checks and commit are safe only because nothing runs between them. */
  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE')
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } catch (error) {
      // After some errors, such as a full disk, SQLite has already rolled back.
      if (this.#connection.isTransaction) this.exec('ROLLBACK')
      throw error
    }
  }

  close(): void {
    if (this.#connection.isOpen) this.#connection.close()
  }
}
