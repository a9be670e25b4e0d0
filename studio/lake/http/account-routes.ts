import {Hono} from 'hono'
import {z} from 'zod'
import {emailField, nameField, passwordField, roleField} from '../accounts/fields.ts'
import {forbidden} from '../lake-error.ts'
import type {Services} from '../services.ts'
import type {LakeEnv} from './context.ts'
import {administratorsOnly} from './guards.ts'
import {signIn} from './login-cookie.ts'
import {readJson} from './read-request.ts'
import {type LinkMail} from '../accounts/link-post.ts'

const password = passwordField.optional()
const newUser = z.strictObject({
  email: emailField,
  name: nameField.optional(),
  role: roleField,
  password,
})
const userChanges = z.strictObject({name: nameField.optional(), role: roleField.optional()})
const newToken = z.strictObject({name: nameField, role: roleField})
const ownPassword = z.strictObject({currentPassword: z.string().max(200), password: passwordField})

/** `:user` is an id or an email address. */
export function accountRoutes(services: Services) {
  const {users, tokens, passwords, checkPassword, passwordLink, linkPost} = services.accounts
  const hashOf = async (given: string | undefined) =>
    given === undefined ? null : passwords.hash(given)

  /** The link is given even when it was mailed, since mail can go astray. */
  async function withLinkIfNeeded(id: string, occasion: LinkMail['occasion']) {
    const user = users.require(id)
    if (user.hasPassword) return user
    const link = passwordLink(id)
    // Before the mail, which can take a while.
    services.connections.endStale()
    return {...user, link, ...(await linkPost.post(occasion, user, link))}
  }

  return new Hono<LakeEnv>()
    .use('/accounts/*', async (_, next) => {
      await next()
      services.connections.endStale()
    })
    .put('/accounts/me/password', async (c) => {
      const {id, email} = c.var.caller
      if (!email) throw forbidden('Only a signed-in person has a password.')
      const body = await readJson(c, ownPassword)
      if (!(await checkPassword(email, body.currentPassword, c.env.address))) {
        throw forbidden('The current password is wrong.')
      }
      const hash = await passwords.hash(body.password)
      if (!c.var.access.isCurrent()) throw forbidden('Your login has ended.')
      users.setPassword(id, hash)
      signIn(c, services, id)
      return c.json({})
    })
    .use('/accounts/*', administratorsOnly)
    .get('/accounts/users', (c) => c.json(users.list()))
    .post('/accounts/users', async (c) => {
      const {email, role, ...body} = await readJson(c, newUser)
      const name = body.name ?? email.slice(0, email.indexOf('@'))
      const {id} = users.add({email, name, role}, await hashOf(body.password))
      return c.json(await withLinkIfNeeded(id, 'invited'), 201)
    })
    .patch('/accounts/users/:user', async (c) => {
      const changes = await readJson(c, userChanges)
      return c.json(users.update(users.require(c.req.param('user')), changes))
    })
    .delete('/accounts/users/:user', (c) => {
      users.remove(users.require(c.req.param('user')))
      return c.json({})
    })
    .post('/accounts/users/:user/reset', async (c) => {
      const hash = await hashOf((await readJson(c, z.strictObject({password}))).password)
      const {id, hasPassword} = users.require(c.req.param('user'))
      users.setPassword(id, hash)
      return c.json(await withLinkIfNeeded(id, hasPassword ? 'reset' : 'invited'))
    })
    .get('/accounts/tokens', (c) => c.json(tokens.list()))
    .post('/accounts/tokens', async (c) => {
      const {name, role} = await readJson(c, newToken)
      return c.json(tokens.add(name, role), 201)
    })
    .delete('/accounts/tokens/:name', (c) => {
      tokens.remove(c.req.param('name'))
      return c.json({})
    })
}
