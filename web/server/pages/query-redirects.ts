import type {PageCache} from '../base/page-cache.ts'
import {createScope, type ContentOptions} from '../content/resolve/create-scope.ts'
import {loadRedirect} from '../content/view/load-view.ts'
import {carrying, loadQueryAddresses, matchQueryAddress} from '../content/view/redirects.ts'

/** `/?p=12` must redirect although `/` is a cached page, so these addresses are kept in memory. */
export function createQueryRedirects(options: ContentOptions & {cache: PageCache}) {
  const {cache} = options
  let last = new Map<string, string[]>()
  let known = {generation: -1, addresses: Promise.resolve(last)}

  function refresh() {
    const {generation} = cache
    const fresh = loadQueryAddresses(createScope(options)).then(
      (addresses) => {
        last = addresses
        if (known.generation === generation) known.addresses = Promise.resolve(addresses)
        return addresses
      },
      // While the store fails, pages are still served.
      () => {
        known.generation = -1
        return last
      },
    )
    known = {generation, addresses: cache.unlessSlow(fresh, last)}
  }

  return async (url: URL) => {
    // Any request starts this, so that the first one with a query need not wait for it.
    if (known.generation !== cache.generation) refresh()
    if (!url.search) return undefined
    const address = matchQueryAddress(await known.addresses, url)
    const written = address && (await loadRedirect(address, options))
    const target = written && carrying(written, url.search, address)
    // A target that matches again would send the browser round for ever.
    return target && !matchQueryAddress(await known.addresses, new URL(target, url))
      ? target
      : undefined
  }
}
