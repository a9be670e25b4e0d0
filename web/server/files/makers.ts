import type {View} from '../../ui/view.ts'
import type {SocialCard} from '../content/view/social-card.ts'
import type {SiteAssets} from '../render/built-assets.ts'
import {renderHtml} from '../render/render-html.tsx'
import type {ReadPicture} from './draw-card.tsx'

interface Source {
  view: View
  path: string
  siteUrl: string
}

/** Only a page's text is wanted. */
const NO_ASSETS: SiteAssets = {
  script: '',
  page: {code: ''},
  scriptsOf: () => [],
  fonts: [],
  css: '',
}

// The libraries for these are large, and loaded when first needed.
async function textOf({view, path, siteUrl}: Source) {
  const {pageTextOf} = await import('./page-text.ts')
  return pageTextOf(String((await renderHtml(view, path, NO_ASSETS)).html), siteUrl + path)
}

/** The long work behind a page's files. Each takes and gives plain data, which can cross threads. */
export const createMakers = (readPicture: ReadPicture) => ({
  async markdown(source: Source) {
    const {markdownOf} = await import('./markdown.ts')
    return markdownOf(await textOf(source))
  },
  async pdf(source: Source): Promise<Uint8Array> {
    const {pdfOf} = await import('./pdf.ts')
    const {title, siteName: company} = source.view.head
    return pdfOf(await textOf(source), {title, company, url: source.siteUrl + source.path})
  },
  async socialImage(card: SocialCard): Promise<Uint8Array> {
    const {drawCard} = await import('./draw-card.tsx')
    return drawCard(card, readPicture)
  },
})

export type Makers = ReturnType<typeof createMakers>
