import {parse as parseCookies} from 'hono/utils/cookie'
import {limits} from '../limits.ts'
import type {Database} from '../storage/database.ts'
import {Passes} from './passes.ts'
import {createPasswordCheck} from './password-check.ts'
import {Passwords} from './passwords.ts'
import {ownerCaller, type Caller} from './roles.ts'
import {hashSecret, newSecret} from './secrets.ts'
import {Tokens} from './tokens.ts'
import {Users} from './users.ts'
import {type LakeSettings} from '../settings.ts'
import {LinkPost} from './link-post.ts'

export const LOGIN_COOKIE = 'pagewright_login'

export function loginSecretOf(headers: Headers): string | undefined {
  return parseCookies(headers.get('cookie') ?? '', LOGIN_COOKIE)[LOGIN_COOKIE]
}

export function createAccounts(db: Database, {siteUrl, now, log}: LakeSettings) {
  const users = new Users(db)
  const tokens = new Tokens(db, now)
  const passwords = new Passwords()
  const logins = new Passes(db, 'logins', limits.loginMs, now)
  const links = new Passes(db, 'links', limits.linkMs, now)
  const ownerToken = newSecret()

  function personOf(headers: Headers): Caller | undefined {
    const secret = loginSecretOf(headers)
    const userId = secret && logins.find(secret)?.userId
    const user = userId ? users.find(userId) : undefined
    return (
      user && {kind: 'person', id: user.id, name: user.name, role: user.role, email: user.email}
    )
  }

  /** A bad token never falls back to the cookie. */
  function callerOf(headers: Headers): Caller | undefined {
    const authorization = headers.get('authorization') ?? ''
    // Other schemes belong to a proxy in front, such as basic authentication on a staging site.
    if (!/^bearer\b/i.test(authorization)) return personOf(headers)
    const secret = authorization.slice('bearer'.length).trim()
    if (hashSecret(secret) === hashSecret(ownerToken)) return ownerCaller
    const token = tokens.find(secret)
    return token && {kind: 'token', id: token.id, name: token.name, role: token.role}
  }

  const linkTo = (page: string, userId: string | null, lifeMs?: number) =>
    `${siteUrl}/lake/auth/${page}?token=${links.issue(userId, lifeMs)}`

  function freshLink(page: string, userId: string | null): string {
    links.revokeAll(userId)
    return linkTo(page, userId)
  }

  return {
    users,
    tokens,
    passwords,
    logins,
    links,
    ownerToken,
    personOf,
    callerOf,
    checkPassword: createPasswordCheck(users, passwords),
    linkPost: new LinkPost(users, (userId, lifeMs) => linkTo('password', userId, lifeMs), log),
    setupLink: () => (users.hasAdministrator() ? undefined : freshLink('setup', null)),
    passwordLink: (userId: string) => freshLink('password', userId),
  }
}

export type Accounts = ReturnType<typeof createAccounts>
