import {en} from '../../../schemas/languages/catalogues/en.ts'
import {say} from '../../../schemas/languages/say.ts'
import type {View} from '../../ui/view.ts'
import {embedPicture, type ReadPicture} from '../base/embed-picture.ts'
import type {SocialCard} from '../content/view/social-card.ts'
import type {SiteAssets} from '../render/built-assets.ts'
import {renderHtml} from '../render/render-html.tsx'
import type {SiteModel} from '../render/site-model.ts'
import type {Fonts} from './fonts.ts'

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
  const {language, words} = view.site.reading
  const colon = say(language, (words.mail ?? en.mail).detail, {label: '', value: ''})
  const {html} = renderHtml(view, path, {assets: NO_ASSETS, model})
  return pageTextOf(String(html), siteUrl + path, colon)
}

/** The long work behind a page's files. Each takes and gives plain data, which can cross threads. */
export function createMakers(readPicture: ReadPicture, model: SiteModel) {
  let kept: Promise<Fonts> | undefined
  const fonts = () =>
    (kept ??= import('./fonts.ts').then(({createFonts}) => createFonts(model.looks)))
  return {
    async markdown(source: Source) {
      const {markdownOf} = await import('./markdown.ts')
      return markdownOf(await textOf(source, model))
    },
    /** Gives the letters that no font has, in place of a PDF with holes. */
    async pdf(source: Source): Promise<Uint8Array | {missing: string[]}> {
      const {pdfOf} = await import('./pdf.ts')
      const {title, siteName: company} = source.view.head
      const {theme, logo, direction, reading} = source.view.site
      const about = {
        title,
        company,
        url: source.siteUrl + source.path,
        logo: await embedPicture(logo, {height: 128}, readPicture),
        theme,
        direction,
        language: reading.language,
        place: (reading.words.lists ?? en.lists).place,
      }
      return pdfOf(await textOf(source, model), about, await fonts())
    },
    async socialImage(card: SocialCard): Promise<Uint8Array> {
      const {drawCard} = await import('./draw-card.tsx')
      return drawCard(card, readPicture, await fonts())
    },
    async letters() {
      const {lettersOf, typefaceOf} = await import('./typefaces.ts')
      return lettersOf((await (await fonts()).fallbacks('regular')).map(typefaceOf))
    },
  }
}

export type Makers = ReturnType<typeof createMakers>
