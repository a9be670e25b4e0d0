import {deleteCookie, setCookie} from 'hono/cookie'
import {LOGIN_COOKIE, loginSecretOf} from '../accounts/accounts.ts'
import {limits} from '../limits.ts'
import type {Services} from '../services.ts'
import type {LakeContext} from './context.ts'

function attributes(siteUrl: string) {
  return {path: '/', httpOnly: true, sameSite: 'Lax', secure: siteUrl.startsWith('https:')} as const
}

function revokeLogin(c: LakeContext, {accounts, connections}: Services): void {
  const secret = loginSecretOf(c.req.raw.headers)
  if (secret) accounts.logins.revoke(secret)
  connections.endStale()
}

export function signIn(c: LakeContext, services: Services, userId: string): void {
  revokeLogin(c, services)
  const secret = services.accounts.logins.issue(userId)
  setCookie(c, LOGIN_COOKIE, secret, {
    ...attributes(services.siteUrl),
    maxAge: limits.loginMs / 1000,
  })
}

export function signOut(c: LakeContext, services: Services): void {
  revokeLogin(c, services)
  deleteCookie(c, LOGIN_COOKIE, attributes(services.siteUrl))
}
