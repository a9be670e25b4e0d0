// What search engines and social networks are shown. The site and the Studio's preview share it.
const LONGEST_DESCRIPTION = 160
const LONGEST_HEADLINE = 100

export const collapseSpace = (text: string) =>
  text.replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ').trim()

export function truncate(text: string, limit = LONGEST_DESCRIPTION) {
  if (text.length <= limit) return text
  // Back to the last whole word or, in text with no spaces, the last whole character.
  return `${text.slice(0, limit - 1).replace(/[\s,;:]+\S{0,30}$|[\ud800-\udbff]$/, '')}…`
}

export interface Wording {
  title: string
  summary?: string
  /** The words on the social image, if not the title. */
  headline?: string
  seo?: {title?: string; description?: string}
}

export const searchTitleOf = ({seo, title}: Wording, company: string) =>
  seo?.title ?? `${title} | ${company}`

export const searchDescriptionOf = ({seo, summary}: Wording, ofCompany: string | undefined) =>
  seo?.description ?? summary ?? ofCompany ?? ''

export const cardHeadlineOf = ({headline, title}: Wording, tidy = collapseSpace) =>
  truncate(tidy(headline ?? title), LONGEST_HEADLINE)

/** In pixels, on a card 1200 wide. */
export const headlineSizeOf = ({length}: string) => (length > 60 ? 48 : length > 28 ? 62 : 78)

/** What a page lends from its hero. */
export const pageWordingOf = <Image>(
  page: {path: string | undefined; summary?: string; image?: Image},
  hero: {heading?: string; highlight?: string; intro?: string; image?: Image} | undefined,
) => ({
  headline: page.path === '/' && hero ? [hero.heading, hero.highlight].join(' ') : undefined,
  summary: page.summary ?? hero?.intro,
  image: hero?.image ?? page.image,
})
