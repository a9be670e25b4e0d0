import type {MiddlewareHandler} from 'hono'
import {RateLimiterMemory, type RateLimiterRes} from 'rate-limiter-flexible'
import type {Accounts} from '../accounts/accounts.ts'
import {canWrite} from '../accounts/roles.ts'
import type {Access} from '../events/connections.ts'
import {forbidden, LakeError, notFound} from '../lake-error.ts'
import {limits} from '../limits.ts'
import type {LakeEnv} from './context.ts'

type Guard = MiddlewareHandler<LakeEnv>

/** Staff may reach the site under any name, so the host that the request came to counts as well. */
export function isOwnOrigin(origin: string, host: string | undefined, siteUrl: string): boolean {
  const url = URL.parse(origin)
  if (!url || !/^https?:$/.test(url.protocol)) return false
  const site = new URL(siteUrl)
  return url.host === site.host ? url.protocol === site.protocol : url.host === host
}

/** Browsers name the origin of every write and socket. A request with neither header is from a program. */
export function checkOrigin(headers: Headers, host: string | undefined, siteUrl: string): void {
  const origin = headers.get('origin')
  const site = headers.get('sec-fetch-site') ?? 'none'
  if (origin === null ? ['same-origin', 'none'].includes(site) : isOwnOrigin(origin, host, siteUrl))
    return
  throw forbidden('This request came from another site. If it did not, check SITE_URL.')
}

export function refuseOtherOrigins(siteUrl: string): Guard {
  return (c, next) => {
    if (!['GET', 'HEAD'].includes(c.req.method))
      checkOrigin(c.req.raw.headers, new URL(c.req.url).host, siteUrl)
    return next()
  }
}

export function accessOf(accounts: Accounts, headers: Headers): Access {
  const caller = accounts.callerOf(headers)
  if (!caller) throw new LakeError(401, 'unauthorizedError', 'Sign in, or send a valid API token.')
  return {caller, isCurrent: () => accounts.callerOf(headers)?.role === caller.role}
}

export function authenticate(accounts: Accounts): Guard {
  return (c, next) => {
    const access = c.env.access ?? accessOf(accounts, c.req.raw.headers)
    c.set('access', access)
    c.set('caller', access.caller)
    return next()
  }
}

export const administratorsOnly: Guard = (c, next) => {
  if (c.var.caller.role !== 'administrator')
    throw forbidden('Only an administrator can manage accounts.')
  return next()
}

export function knownDataset(dataset: string): Guard {
  return (c, next) => {
    if (c.req.param('dataset') !== dataset)
      throw notFound(`No such dataset. This store holds "${dataset}".`)
    return next()
  }
}

/** Refuses a write before its body is read. */
export function admitWrites(): Guard {
  const rate = new RateLimiterMemory({points: limits.writesPerMinute, duration: 60})
  return async (c, next) => {
    const {id, kind, role} = c.var.caller
    if (!canWrite(role)) throw forbidden('Your role can read, but not change, content.')
    if (kind === 'person' || kind === 'token') {
      await rate.consume(id).catch(({msBeforeNext}: RateLimiterRes) => {
        const retryAfter = Math.ceil(msBeforeNext / 1000)
        throw new LakeError(429, 'rateLimitError', 'Too many writes. Slow down.', {retryAfter})
      })
    }
    return next()
  }
}
