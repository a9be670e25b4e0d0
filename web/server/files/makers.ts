import type {View} from '../../ui/view.ts'
import {embedPicture, type ReadPicture} from '../base/embed-picture.ts'
import type {SocialCard} from '../content/view/social-card.ts'
import type {SiteAssets} from '../render/built-assets.ts'
import {renderHtml} from '../render/render-html.tsx'
import type {SiteModel} from '../render/site-model.ts'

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
  css: '',
}

// The libraries for these are large, and loaded when first needed.
async function textOf({view, path, siteUrl}: Source, model: SiteModel) {
  const {pageTextOf} = await import('./page-text.ts')
  return pageTextOf(String(renderHtml(view, path, {assets: NO_ASSETS, model}).html), siteUrl + path)
}

/** The long work behind a page's files. Each takes and gives plain data, which can cross threads. */
export const createMakers = (readPicture: ReadPicture, model: SiteModel) => ({
  async markdown(source: Source) {
    const {markdownOf} = await import('./markdown.ts')
    return markdownOf(await textOf(source, model))
  },
  async pdf(source: Source): Promise<Uint8Array> {
    const {pdfOf} = await import('./pdf.ts')
    const {title, siteName: company} = source.view.head
    const {theme, logo} = source.view.site
    return pdfOf(await textOf(source, model), {
      title,
      company,
      url: source.siteUrl + source.path,
      logo: await embedPicture(logo, {height: 128}, readPicture),
      theme,
      looks: model.looks,
    })
  },
  async socialImage(card: SocialCard): Promise<Uint8Array> {
    const {drawCard} = await import('./draw-card.tsx')
    return drawCard(card, readPicture, model.looks)
  },
})

export type Makers = ReturnType<typeof createMakers>
