import {z} from 'zod'
import {randomId} from '../documents/ids.ts'
import {conflict, notFound} from '../lake-error.ts'
import type {Database} from '../storage/database.ts'
import {roleField} from './fields.ts'
import type {Role} from './roles.ts'
import {hashSecret, newSecret} from './secrets.ts'

const tokenRow = z.object({
  id: z.string(),
  name: z.string(),
  role: roleField,
  createdAt: z.string(),
})
export type Token = z.infer<typeof tokenRow>

const TOKENS = 'SELECT id, name, role, created_at AS createdAt FROM tokens'

/** API tokens. Only a hash is kept, so a token can be shown just once. */
export class Tokens {
  readonly #db: Database
  readonly #now: () => Date

  constructor(db: Database, now: () => Date) {
    this.#db = db
    this.#now = now
  }

  list(): Token[] {
    return this.#db.all(tokenRow, `${TOKENS} ORDER BY name`)
  }

  find(secret: string): Token | undefined {
    return this.#db.get(tokenRow, `${TOKENS} WHERE hash = ?`, hashSecret(secret))
  }

  add(name: string, role: Role): Token & {token: string} {
    if (this.list().some((token) => token.name === name))
      throw conflict(`There is already a token named "${name}".`)
    const [id, token, createdAt] = [
      `t${randomId(6)}`,
      `pw_${newSecret()}`,
      this.#now().toISOString(),
    ]
    const sql = 'INSERT INTO tokens (id, hash, name, role, created_at) VALUES (?, ?, ?, ?, ?)'
    this.#db.run(sql, id, hashSecret(token), name, role, createdAt)
    return {id, name, role, createdAt, token}
  }

  remove(name: string): void {
    if (this.#db.run('DELETE FROM tokens WHERE name = ?', name).changes === 0) {
      throw notFound(`There is no token named "${name}".`)
    }
  }
}
