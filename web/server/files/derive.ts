import {LRUCache} from 'lru-cache'
import {SECURITY_HEADERS} from '../base/headers.ts'
import {Reply} from '../base/reply.ts'
import type {FetchAsset} from '../base/store.ts'
import type {Outcome} from '../content/view/load-view.ts'
import {fingerprintOf, socialCardOf} from '../content/view/social-card.ts'
import type {PageOptions} from '../render/page-options.ts'
import {renderHtml} from '../render/render-html.tsx'

type Page = Extract<Outcome, {status: 200}>

/** Gives nothing for a page that has no such file. */
export type Derive = (page: Page, path: string) => Promise<Reply | undefined>

export const headersFor = (type: string) => ({...SECURITY_HEADERS, 'content-type': type})

/** What turns a page into its Markdown, its PDF and its social image. */
export function createDerivers(
  options: Pick<PageOptions, 'siteUrl' | 'assets'> & {fetchAsset: FetchAsset},
) {
  const {siteUrl} = options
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

  return {markdown, pdf, socialImage}
}
