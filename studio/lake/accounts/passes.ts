import {z} from 'zod'
import type {Database} from '../storage/database.ts'
import {hashSecret, newSecret} from './secrets.ts'

const passRow = z.object({userId: z.string().nullable()})

/** Secrets that stand for a person until they expire: login cookies, and one-time links. */
export class Passes {
  readonly #db: Database
  readonly #table: 'logins' | 'links'
  readonly #lifeMs: number
  readonly #now: () => Date

  constructor(db: Database, table: 'logins' | 'links', lifeMs: number, now: () => Date) {
    this.#db = db
    this.#table = table
    this.#lifeMs = lifeMs
    this.#now = now
  }

  issue(userId: string | null, lifeMs = this.#lifeMs): string {
    const secret = newSecret()
    const time = this.#now().getTime()
    this.#db.run(`DELETE FROM ${this.#table} WHERE expires_at <= ?`, time)
    const sql = `INSERT INTO ${this.#table} (hash, user_id, expires_at) VALUES (?, ?, ?)`
    this.#db.run(sql, hashSecret(secret), userId, time + lifeMs)
    return secret
  }

  find(secret: string): z.infer<typeof passRow> | undefined {
    const sql = `SELECT user_id AS userId FROM ${this.#table} WHERE hash = ? AND expires_at > ?`
    return this.#db.get(passRow, sql, hashSecret(secret), this.#now().getTime())
  }

  revoke(secret: string): void {
    this.#db.run(`DELETE FROM ${this.#table} WHERE hash = ?`, hashSecret(secret))
  }

  revokeAll(userId: string | null): void {
    this.#db.run(`DELETE FROM ${this.#table} WHERE user_id IS ?`, userId)
  }
}
