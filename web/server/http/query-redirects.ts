import type {PageCache} from '../cache/page-cache.ts'
import {createScope, type ContentOptions} from '../content/create-scope.ts'
import {loadRedirect} from '../content/load-view.ts'
import {loadQueryAddresses, matchQueryAddress} from '../content/redirects.ts'

/** `/?p=12` must redirect although `/` is a cached page, so these addresses are kept in memory. */
export function createQueryRedirects(options: ContentOptions & {cache: PageCache}) {
  let known = {generation: -1, addresses: Promise.resolve(new Map<string, string[]>())}

  return async (url: URL) => {
    const {generation} = options.cache
    if (known.generation !== generation) {
      const last = known.addresses
      // While the store fails, pages are still served.
      const addresses = loadQueryAddresses(createScope(options)).catch(() => {
        known.generation = -1
        return last
      })
      known = {generation, addresses}
    }
    const address = matchQueryAddress(await known.addresses, url)
    const target = address && (await loadRedirect(address, options))
    // A target that matches again would send the browser round for ever.
    return target && !matchQueryAddress(await known.addresses, new URL(target, url))
      ? target
      : undefined
  }
}
