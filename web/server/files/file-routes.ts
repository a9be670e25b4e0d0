import {Hono, type Context, type Next} from 'hono'
import {LRUCache} from 'lru-cache'
import {fileOf, pagePathOf} from '../../../schemas/rules/addresses.ts'
import type {Filled} from '../base/page-cache.ts'
import {Reply} from '../base/reply.ts'
import type {FetchAsset} from '../base/store.ts'
import {createScope} from '../content/resolve/create-scope.ts'
import {loadView, type Outcome} from '../content/view/load-view.ts'
import {loadSite} from '../content/view/site.ts'
import type {PageOptions} from '../render/page-options.ts'
import {SITE_FILES} from './site-files.ts'
import {renderHtml} from '../render/render-html.tsx'
import {fingerprintOf, SOCIAL_PREFIX, socialCardOf} from '../content/view/social-card.ts'
import {SECURITY_HEADERS} from '../base/headers.ts'

type Page = Extract<Outcome, {status: 200}>
type Derive = (page: Page, path: string) => Promise<Reply | undefined>

const headersFor = (type: string) => ({...SECURITY_HEADERS, 'content-type': type})

const NOT_FOUND = 404

/** What is made from pages: Markdown, PDFs, social images, the sitemap and the feed. */
export function fileRoutes(options: PageOptions & {fetchAsset: FetchAsset}) {
  const {cache, siteUrl} = options
  // By what they show, so that a publish redraws only the images that it changes.
  const drawn = new LRUCache<string, Reply>({
    maxSize: 32_000_000,
    sizeCalculation: ({size}) => size,
  })

  // The libraries for these are large, and loaded when first needed.
  async function textOf({view}: Page, path: string) {
    const {pageTextOf} = await import('./page-text.ts')
    return pageTextOf(String((await renderHtml(view, path, options.assets)).html), siteUrl + path)
  }
  const sameAs = (path: string) => ({link: `<${siteUrl}${path}>; rel="canonical"`})

  const markdown: Derive = async (page, path) => {
    const {markdownOf} = await import('./markdown.ts')
    return new Reply(200, markdownOf(await textOf(page, path)), {
      ...headersFor('text/markdown; charset=utf-8'),
      ...sameAs(path),
    })
  }

  const pdf: Derive = async (page, path) => {
    const {route, head} = page.view
    if (route.type !== 'page' || !route.sections.some(({_type}) => _type === 'legalClauses'))
      return undefined
    const {pdfOf} = await import('./pdf.ts')
    const bytes = await pdfOf(await textOf(page, path), {
      title: head.title,
      company: head.siteName,
      url: siteUrl + path,
    })
    return new Reply(200, bytes, {...headersFor('application/pdf'), ...sameAs(path)})
  }

  const socialImage: Derive = async ({subject, settings}) => {
    const card = socialCardOf(subject, settings, siteUrl)
    const key = fingerprintOf(card)
    const {drawCard} = await import('./draw-card.tsx')
    const reply =
      drawn.get(key) ??
      new Reply(200, await drawCard(card, options.fetchAsset), headersFor('image/png'))
    drawn.set(key, reply)
    return reply
  }

  /** A file follows its page, unless its own address leads somewhere. */
  async function moved(file: string, to: string, prefix: string) {
    const follows = /^\/[^.?#]*$/.test(to) && (await loadView(file, options)).status === NOT_FOUND
    const location = prefix + fileOf(to, file.slice(file.lastIndexOf('.') + 1))
    return follows ? new Reply(301, '', {location}) : new Reply(NOT_FOUND, '', {})
  }

  async function fill(file: string, derive: Derive, prefix: string): Promise<Filled> {
    const path = pagePathOf(file)
    const outcome = await loadView(path, options)
    if (outcome.status === 301) return {reply: await moved(file, outcome.redirect, prefix)}
    if (outcome.status !== 200) return {reply: new Reply(NOT_FOUND, '', {})}
    const reply = await derive(outcome, path)
    return reply ? {reply, validUntil: outcome.validUntil} : {reply: new Reply(NOT_FOUND, '', {})}
  }

  const derived =
    (derive: Derive, prefix = '') =>
    async (context: Context, next: Next) => {
      const {pathname} = new URL(context.req.url)
      // Its own key, since an address that ends like a file may yet be a post or a redirect.
      const reply = await cache.get(`file:${pathname}`, () =>
        fill(pathname.slice(prefix.length), derive, prefix),
      )
      return reply.status === NOT_FOUND ? next() : reply.respond((name) => context.req.header(name))
    }

  const routes = new Hono()
    .get(`${SOCIAL_PREFIX}/:file{.+\\.png}`, derived(socialImage, SOCIAL_PREFIX))
    .get('/:file{.+\\.md}', derived(markdown))
    .get('/:file{.+\\.pdf}', derived(pdf))
  for (const [path, {type, write}] of Object.entries(SITE_FILES)) {
    routes.get(path, async (context) => {
      const reply = await cache.get(path, async () => {
        const {scope, settings} = await loadSite(createScope(options), options)
        const body = await write({scope, settings, siteUrl})
        return {
          reply: new Reply(200, body, headersFor(`${type}; charset=utf-8`)),
          validUntil: scope.timeline.nextChange,
        }
      })
      return reply.respond((name) => context.req.header(name))
    })
  }
  return routes
}
