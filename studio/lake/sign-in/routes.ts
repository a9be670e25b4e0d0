import {Hono} from 'hono'
import {z} from 'zod'
import {emailField, nameField, passwordField} from '../accounts/fields.ts'
import type {LakeContext, LakeEnv} from '../http/context.ts'
import {isOwnOrigin} from '../http/guards.ts'
import {signIn} from '../http/login-cookie.ts'
import {readForm} from '../http/read-request.ts'
import {LakeError} from '../lake-error.ts'
import type {Services} from '../services.ts'
import {
  errorsOf,
  loginPage,
  passwordPage,
  setupPage,
  spentLinkPage,
  forgotPage,
  linkSentPage,
  noMailPage,
} from './forms.ts'
import {sendPage, type FieldErrors} from './page.ts'

const STUDIO = '/studio'

const loginForm = z.object({
  email: emailField,
  password: z.string({error: 'Enter your password.'}).min(1, 'Enter your password.'),
})
const setupForm = z.object({name: nameField, email: emailField, password: passwordField})
const forgotForm = z.object({email: emailField})
const passwordForm = z.object({password: passwordField})

/** The Studio passes the page to return to as `origin`. Only a path on this site is ever used. */
function returnPath(c: LakeContext, siteUrl: string): string {
  const url = URL.parse(c.req.query('origin') || STUDIO, siteUrl)
  if (!url || !isOwnOrigin(url.origin, new URL(c.req.url).host, siteUrl)) return STUDIO
  return /^\/(?!\/)/.test(url.pathname) ? url.pathname + url.search : STUDIO
}

const spentSetupLink = (c: LakeContext) =>
  sendPage(
    c,
    spentLinkPage('While the site has no administrator, each start prints a new one.'),
    410,
  )
const spentPasswordLink = (c: LakeContext) =>
  sendPage(c, spentLinkPage('“Forgot password?” on the sign-in page leads to a new one.'), 410)

/** The words for someone who has tried too often. Any other error is thrown on. */
function slowDown(c: LakeContext, error: unknown): string {
  if (!(error instanceof LakeError) || error.status !== 429) throw error
  c.header('retry-after', String(error.details.retryAfter))
  return error.message
}

export function signInRoutes(services: Services) {
  const {users, links, passwords, checkPassword, linkPost} = services.accounts
  const linkOf = (c: LakeContext) => links.find(c.req.query('token') ?? '')
  const maySetUp = (c: LakeContext) => linkOf(c)?.userId === null && !users.hasAdministrator()
  const invitedUser = (c: LakeContext) => users.find(linkOf(c)?.userId ?? '')

  function enter(c: LakeContext, userId: string, path = STUDIO) {
    signIn(c, services, userId)
    return c.redirect(path, 303)
  }

  return new Hono<LakeEnv>()
    .get('/login', (c) => sendPage(c, loginPage(users.hasAdministrator())))
    .post('/login', async (c) => {
      const values = await readForm(c)
      const refuse = (errors: FieldErrors, status: 400 | 401 | 429) =>
        sendPage(c, loginPage(users.hasAdministrator(), values, errors), status)
      const form = loginForm.safeParse(values)
      if (!form.success) return refuse(errorsOf(form.error), 400)
      try {
        const userId = await checkPassword(form.data.email, form.data.password, c.env.address)
        if (!userId) return await refuse({password: 'The email or password is wrong.'}, 401)
        return enter(c, userId, returnPath(c, services.siteUrl))
      } catch (error) {
        return refuse({password: slowDown(c, error)}, 429)
      }
    })
    .get('/forgot', (c) => {
      if (!linkPost.isOpen) return sendPage(c, noMailPage)
      return sendPage(c, c.req.query('sent') === undefined ? forgotPage() : linkSentPage)
    })
    .post('/forgot', async (c) => {
      if (!linkPost.isOpen) return sendPage(c, noMailPage)
      const values = await readForm(c)
      const form = forgotForm.safeParse(values)
      if (!form.success) return sendPage(c, forgotPage(values, errorsOf(form.error)), 400)
      try {
        await linkPost.forgotten(form.data.email, c.env.address)
        // So that reloading the answer sends no second mail.
        return c.redirect('/lake/auth/forgot?sent', 303)
      } catch (error) {
        return sendPage(c, forgotPage(values, {email: slowDown(c, error)}), 429)
      }
    })
    .get('/setup', (c) => (maySetUp(c) ? sendPage(c, setupPage()) : spentSetupLink(c)))
    .post('/setup', async (c) => {
      if (!maySetUp(c)) return spentSetupLink(c)
      const values = await readForm(c)
      const form = setupForm.safeParse(values)
      if (!form.success) return sendPage(c, setupPage(values, errorsOf(form.error)), 400)
      const hash = await passwords.hash(form.data.password)
      // Another request may have used the link while this one was hashing.
      if (!maySetUp(c)) return spentSetupLink(c)
      if (users.find(form.data.email)) {
        return sendPage(c, setupPage(values, {email: 'This address already has an account.'}), 409)
      }
      const {id} = users.add({...form.data, role: 'administrator'}, hash)
      links.revokeAll(null)
      return enter(c, id)
    })
    .get('/password', (c) => {
      const user = invitedUser(c)
      return user ? sendPage(c, passwordPage(user)) : spentPasswordLink(c)
    })
    .post('/password', async (c) => {
      const user = invitedUser(c)
      if (!user) return spentPasswordLink(c)
      const form = passwordForm.safeParse(await readForm(c))
      if (!form.success) return sendPage(c, passwordPage(user, errorsOf(form.error)), 400)
      const hash = await passwords.hash(form.data.password)
      if (!invitedUser(c)) return spentPasswordLink(c)
      users.setPassword(user.id, hash)
      return enter(c, user.id)
    })
}
