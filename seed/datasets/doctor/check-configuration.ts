import {isLoopback} from '../../../schemas/rules/hosts.ts'
import {ok, warning, type Result, type Setup} from './result.ts'

/** Variables that are each valid, but do not fit together. */
export function checkConfiguration({port, host, siteUrlFor, trustedProxies}: Setup): Result[] {
  const site = new URL(siteUrlFor(port))
  const isPublic = !isLoopback(site.hostname)
  const warnings = [
    !isPublic &&
      !isLoopback(host) &&
      `HOST lets other machines in, but links will lead to ${site.origin}. Set SITE_URL.`,
    isPublic &&
      site.protocol === 'http:' &&
      'SITE_URL is not https, so passwords and enquiries travel unencrypted.',
    isPublic &&
      trustedProxies === 0 &&
      (site.protocol === 'https:' || isLoopback(host)) &&
      `${site.origin} must be reached through a proxy. Set TRUST_PROXY, or all visitors share one rate limit.`,
  ].filter((text) => text !== false)
  return warnings.length > 0 ? warnings.map(warning) : [ok(`The site's address is ${site.origin}.`)]
}
