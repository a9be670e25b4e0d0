import {Reply} from '../base/reply.ts'
import type {OutlineKeeper} from '../content/source/outline-keeper.ts'
import {loadRedirect} from '../content/view/load-view.ts'
import {carrying, matchQueryAddress} from '../content/view/redirects.ts'
import type {PageOptions} from '../render/page-options.ts'

export interface RoutingOptions extends PageOptions {
  keeper: OutlineKeeper
}

/** `/?p=12` must redirect although `/` is a cached page, so this is asked before the page is. */
export async function redirectByQuery(url: URL, options: RoutingOptions) {
  const {cache, keeper} = options
  // While the store fails, the outline as it stands will do.
  const outline = keeper.isBehind
    ? await cache.unlessSlow(keeper.current(), keeper.outline).catch(() => keeper.outline)
    : keeper.outline
  const address = matchQueryAddress(outline, url)
  if (!address) return undefined
  const {reply} = await cache.get(`redirect:${address}`, async (reads) => {
    const location = (await loadRedirect(address, {...options, reads})) ?? ''
    return {reply: new Reply(301, '', {location}), isWorthKeeping: true}
  })
  const {location} = reply.answer().headers
  const target = location && carrying(location, url.search, address)
  // A target that matches again would send the browser round for ever.
  return target && !matchQueryAddress(outline, new URL(target, url)) ? target : undefined
}
