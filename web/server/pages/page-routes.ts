import {Hono} from 'hono'
import {VIEW_PREFIX, type View, type ViewReply} from '../../ui/view.ts'
import {respondWith, type Filled} from '../base/page-cache.ts'
import {Reply} from '../base/reply.ts'
import {loadView, type Kept, type Outcome} from '../content/view/load-view.ts'
import {Params} from '../content/source/params.ts'
import {carrying} from '../content/view/redirects.ts'
import type {SiteAssets} from '../render/built-assets.ts'
import {renderHtml, type RenderOptions} from '../render/render-html.tsx'
import {htmlHeaders, JSON_HEADERS, NO_STORE} from '../base/headers.ts'
import {redirectByQuery, type RoutingOptions} from './query-redirects.ts'

const LONGEST_PATH = 2000

const filled = (reply: Reply, outcome: Outcome): Filled => ({
  reply,
  isWorthKeeping: outcome.status === 200 && outcome.isWorthKeeping,
})

/** A reply is revalidated each time, so a browser forgets this one when the redirect changes. */
const movedTo = (location: string) => new Reply(301, '', {location})

function asHtml(outcome: Outcome, path: string, options: RenderOptions): Filled {
  if (outcome.status === 301) return {reply: movedTo(outcome.redirect)}
  const {html, policy} = renderHtml(outcome.view, path, options)
  return filled(new Reply(outcome.status, html, htmlHeaders(policy)), outcome)
}

/** A live list has the words that it needs already. */
const withoutWords = ({site, ...view}: View): View => ({
  ...view,
  site: {...site, reading: {...site.reading, words: {}}},
})

function asJson(outcome: Outcome, {script: build}: SiteAssets): Filled {
  const body: ViewReply =
    outcome.status === 301
      ? {build, redirect: outcome.redirect}
      : {build, view: withoutWords(outcome.view)}
  const headers = {...JSON_HEADERS, 'x-robots-tag': 'noindex'}
  return filled(new Reply(200, JSON.stringify(body), headers), outcome)
}

/** Any path: as HTML, and under VIEW_PREFIX as the JSON that the browser navigates with. */
export function pageRoutes(options: RoutingOptions, kept: Kept) {
  return new Hono().get('*', async (context) => {
    const url = new URL(context.req.url)
    const {pathname, search} = url
    if (pathname.length > LONGEST_PATH)
      return context.text('The address is too long.', 414, NO_STORE)
    const isView = pathname.startsWith(`${VIEW_PREFIX}/`)
    if (isView) url.pathname = pathname.slice(VIEW_PREFIX.length)
    const target = search && (await redirectByQuery(url, options))
    if (target && !isView) return movedTo(target).respond(() => undefined)
    if (target) {
      // With no query of its own, the browser would carry the old one over.
      const redirect = /[?#]/.test(target) || !target.startsWith('/') ? target : `${target}?`
      return context.json(
        {build: options.assets.script, redirect} satisfies ViewReply,
        200,
        NO_STORE,
      )
    }
    const key = search ? pathname + new Params(search).askedSearch : pathname
    const served = await options.cache.get(key, async (reads) => {
      const path = isView ? pathname.slice(VIEW_PREFIX.length) : pathname
      const outcome = await loadView(path, {...options, reads}, new Params(search), kept)
      return isView ? asJson(outcome, options.assets) : asHtml(outcome, path, options)
    })
    const response = respondWith(served, context.req)
    const location = response.headers.get('location')
    if (location) response.headers.set('location', carrying(location, search))
    return response
  })
}
