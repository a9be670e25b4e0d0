import type {seo} from '../../../../schemas/objects/seo.ts'
import {
  searchDescriptionOf,
  searchTitleOf,
  truncate,
} from '../../../../schemas/rules/search-text.ts'
import type {Direction} from '../../../../schemas/theme/letters.ts'
import type {Resolved} from '../../../../schemas/values/infer.ts'
import type {Link, Picture} from '../../../../schemas/values/resolved.ts'
import type {Head, Route, Settings} from '../../../ui/view.ts'
import {markdownPathOf} from '../../../../schemas/rules/addresses.ts'
import {socialCardOf, socialImagePath} from './social-card.ts'
import {keywordsOf, oneLine} from './meta-text.ts'

/** What an address is about, for its head, its structured data and its social image. */
export interface Subject {
  title: string
  /** Left out for an address that has no public page. */
  path?: string
  parents?: Link[]
  summary?: string
  image?: Picture
  /** The words on the social image, if not the title. */
  headline?: string
  seo?: Resolved<typeof seo>
  page?: {describes?: string; purpose: string}
  article?: {
    kind: 'BlogPosting' | 'Article'
    author?: string
    published?: string
    modified?: string
  }
}

export interface Found {
  route: Route
  subject: Subject
}

/** An address for other sites to fetch, in a format that all of them read. */
export function absolutePictureUrl(picture: Picture, siteUrl: string) {
  const url = new URL(picture.url, siteUrl)
  url.searchParams.delete('auto')
  url.searchParams.set('w', '1200')
  url.searchParams.set('fm', /\.jpe?g$/.test(url.pathname) ? 'jpg' : 'png')
  return url.href
}

export function headOf(
  subject: Subject,
  settings: Settings,
  siteUrl: string,
  direction?: Direction,
): Head {
  const {title, path, seo, article} = subject
  const description = oneLine(searchDescriptionOf(subject, settings.description))
  const generated =
    path && siteUrl + socialImagePath(path, socialCardOf(subject, settings, siteUrl, direction))
  return {
    title: oneLine(searchTitleOf(subject, settings.company)),
    description: truncate(description) || undefined,
    keywords: keywordsOf(
      `${oneLine(title)} ${description}`,
      seo?.keywords ?? [],
      settings.keywords,
    ),
    canonical: path && siteUrl + path,
    markdown: path && markdownPathOf(path),
    image: seo?.image ? absolutePictureUrl(seo.image, siteUrl) : generated,
    type: article ? 'article' : 'website',
    siteName: oneLine(settings.company),
    noIndex: !path || Boolean(seo?.noIndex),
  }
}
