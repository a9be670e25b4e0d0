import {z} from 'zod'
import {randomId} from '../documents/ids.ts'
import {conflict, notFound} from '../lake-error.ts'
import type {Database} from '../storage/database.ts'
import {roleField} from './fields.ts'
import type {Role} from './roles.ts'

const userRow = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  role: roleField,
  hasPassword: z.coerce.boolean(),
})
export type User = z.infer<typeof userRow>

const CURRENT_USERS =
  'SELECT id, email, name, role, password_hash IS NOT NULL AS hasPassword FROM users WHERE email IS NOT NULL'

export class Users {
  readonly #db: Database

  constructor(db: Database) {
    this.#db = db
  }

  list(): User[] {
    return this.#db.all(userRow, `${CURRENT_USERS} ORDER BY email`)
  }

  find(idOrEmail: string): User | undefined {
    return this.#db.get(
      userRow,
      `${CURRENT_USERS} AND (id = ? OR email = ?)`,
      idOrEmail,
      idOrEmail.toLowerCase(),
    )
  }

  require(idOrEmail: string): User {
    const user = this.find(idOrEmail)
    if (!user) throw notFound(`There is no account for ${idOrEmail}.`)
    return user
  }

  /** Also answers for people who have been removed. */
  nameOf(id: string): string | undefined {
    return this.#db.get(z.object({name: z.string()}), 'SELECT name FROM users WHERE id = ?', id)
      ?.name
  }

  credentialsOf(email: string) {
    const sql =
      'SELECT id, password_hash AS hash FROM users WHERE email = ? AND password_hash IS NOT NULL'
    return this.#db.get(z.object({id: z.string(), hash: z.string()}), sql, email)
  }

  hasAdministrator(): boolean {
    return this.list().some(({role}) => role === 'administrator')
  }

  add(
    {email, name, role}: Pick<User, 'email' | 'name' | 'role'>,
    passwordHash: string | null,
  ): User {
    if (this.find(email)) throw conflict(`There is already an account for ${email}.`)
    const id = `p${randomId(6)}`
    const sql = 'INSERT INTO users (id, email, name, role, password_hash) VALUES (?, ?, ?, ?, ?)'
    this.#db.run(sql, id, email, name, role, passwordHash)
    return this.require(id)
  }

  update(user: User, {name = user.name, role = user.role}: {name?: string; role?: Role}): User {
    if (role !== 'administrator') this.#refuseIfLastAdministrator(user)
    this.#db.run('UPDATE users SET name = ?, role = ? WHERE id = ?', name, role, user.id)
    return {...user, name, role}
  }

  /** Also ends the person's logins and spends their links. */
  setPassword(id: string, passwordHash: string | null): void {
    this.#db.transaction(() => {
      this.#db.run('UPDATE users SET password_hash = ? WHERE id = ?', passwordHash, id)
      this.#endAccess(id)
    })
  }

  remove(user: User): void {
    this.#refuseIfLastAdministrator(user)
    this.#db.transaction(() => {
      this.#db.run('UPDATE users SET email = NULL, password_hash = NULL WHERE id = ?', user.id)
      this.#db.run('DELETE FROM preferences WHERE user_id = ?', user.id)
      this.#endAccess(user.id)
    })
  }

  #endAccess(id: string): void {
    this.#db.run('DELETE FROM logins WHERE user_id = ?', id)
    this.#db.run('DELETE FROM links WHERE user_id = ?', id)
  }

  #refuseIfLastAdministrator(user: User): void {
    if (user.role !== 'administrator') return
    const others = this.list().filter(({id, role}) => role === 'administrator' && id !== user.id)
    if (others.some((other) => other.hasPassword || !user.hasPassword)) return
    throw conflict(`${user.email} is the last administrator. First let another one set a password.`)
  }
}
