import {Hono, type Context, type Next} from 'hono'
import {placeOf} from '../../../schemas/languages/languages.ts'
import {FEED_PATH, fileOf, pagePathOf} from '../../../schemas/rules/addresses.ts'
import {LETTERS_PATH} from '../../../schemas/theme/letters.ts'
import {respondWith, type Filled} from '../base/page-cache.ts'
import {Reply} from '../base/reply.ts'
import {createScope, type ContentOptions} from '../content/resolve/create-scope.ts'
import type {Reads} from '../content/source/reads.ts'
import {loadView} from '../content/view/load-view.ts'
import {loadSite} from '../content/view/site.ts'
import type {PageOptions} from '../render/page-options.ts'
import {SITE_FILES} from './site-files.ts'
import {SOCIAL_PREFIX} from '../content/view/social-card.ts'
import {createDerivers, headersFor, type Derive, type DeriveOptions} from './derive.ts'

const NOT_FOUND = 404

/** What is made from pages: Markdown, PDFs, social images, the sitemap and the feed. */
export function fileRoutes(options: PageOptions & DeriveOptions) {
  const {cache, siteUrl} = options
  const {markdown, pdf, socialImage, letters} = createDerivers(options)

  /** A file follows its page, unless its own address leads somewhere. */
  async function moved(file: string, to: string, prefix: string, content: ContentOptions) {
    const follows = /^\/[^.?#]*$/.test(to) && (await loadView(file, content)).status === NOT_FOUND
    const location = prefix + fileOf(to, file.slice(file.lastIndexOf('.') + 1))
    return follows ? new Reply(301, '', {location}) : new Reply(NOT_FOUND, '', {})
  }

  async function fill(
    file: string,
    derive: Derive,
    prefix: string,
    content: ContentOptions,
  ): Promise<Filled> {
    const path = pagePathOf(file)
    const outcome = await loadView(path, content)
    if (outcome.status === 301) return {reply: await moved(file, outcome.redirect, prefix, content)}
    if (outcome.status !== 200) return {reply: new Reply(NOT_FOUND, '', {})}
    const reply = await derive(outcome, path)
    return reply ? {reply, isWorthKeeping: true} : {reply: new Reply(NOT_FOUND, '', {})}
  }

  const derived =
    (derive: Derive, prefix = '') =>
    async (context: Context, next: Next) => {
      const {pathname} = new URL(context.req.url)
      // Its own key, since an address that ends like a file may yet be a post or a redirect.
      const served = await cache.get(`file:${pathname}`, (reads) =>
        fill(pathname.slice(prefix.length), derive, prefix, {...options, reads}),
      )
      return served.reply.status === NOT_FOUND ? next() : respondWith(served, context.req)
    }

  /** The file of the language that the address names. For any other first part there is none. */
  async function writeFile(address: string, path: keyof typeof SITE_FILES, reads: Reads) {
    const {type, write} = SITE_FILES[path]
    const {scope, settings} = await loadSite(
      createScope({...options, reads}),
      options,
      (languages) => placeOf(address, languages).language,
    )
    if (placeOf(address, scope.routing.languages).path !== path)
      return {reply: new Reply(NOT_FOUND, '', {})}
    const body = await write({scope, settings, siteUrl})
    return {reply: new Reply(200, body, headersFor(`${type}; charset=utf-8`)), isWorthKeeping: true}
  }

  const written = (path: keyof typeof SITE_FILES) => async (context: Context, next: Next) => {
    const address = context.req.path
    const served = await cache.get(address === path ? path : `file:${address}`, (reads) =>
      writeFile(address, path, reads),
    )
    return served.reply.status === NOT_FOUND ? next() : respondWith(served, context.req)
  }

  const fillLetters = async () => ({reply: await letters(), isWorthKeeping: true})

  return new Hono()
    .get(LETTERS_PATH, async ({req}) =>
      respondWith(await cache.get(`file:${LETTERS_PATH}`, fillLetters), req),
    )
    .get(`${SOCIAL_PREFIX}/:file{.+\\.png}`, derived(socialImage, SOCIAL_PREFIX))
    .get('/:file{.+\\.md}', derived(markdown))
    .get('/:file{.+\\.pdf}', derived(pdf))
    .get('/sitemap.xml', written('/sitemap.xml'))
    .get('/robots.txt', written('/robots.txt'))
    .get('/llms.txt', written('/llms.txt'))
    .get(FEED_PATH, written(FEED_PATH))
    .get(`/:language${FEED_PATH}`, written(FEED_PATH))
}
