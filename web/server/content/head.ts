import {stegaClean} from '@sanity/client/stega'
import type {seo} from '../../../schemas/objects/seo.ts'
import type {Resolved} from '../../../schemas/values/infer.ts'
import type {Picture} from '../../../schemas/values/resolved.ts'
import type {Head, Settings} from '../../view.ts'

const LONGEST_DESCRIPTION = 160
const MOST_KEYWORDS = 20
const MOST_DERIVED_KEYWORDS = 10

export interface Subject {
  title: string
  /** Left out for an address that has no page. */
  path?: string
  summary?: string
  image?: Picture
  seo?: Resolved<typeof seo>
}

const oneLine = (text: string) => stegaClean(text).replace(/\s+/g, ' ').trim()

function truncate(text: string, limit: number) {
  if (text.length <= limit) return text
  // Back to the last whole word or, in text with no spaces, the last whole character.
  return `${text.slice(0, limit - 1).replace(/[\s,;:]+\S*$|[\ud800-\udbff]$/, '')}…`
}

function keywordsOf(text: string, own: string[], base: string[]) {
  const words = new Set(text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu))
  const all = [...own, ...base, ...[...words].slice(0, MOST_DERIVED_KEYWORDS)]
    .map((keyword) => oneLine(keyword.replaceAll(',', ' ')))
    .filter(Boolean)
  const distinct = Map.groupBy(all, (keyword) => keyword.toLowerCase())
  return [...distinct.values()].flatMap((same) => same.slice(0, 1)).slice(0, MOST_KEYWORDS)
}

function sharingUrl(picture: Picture | undefined, siteUrl: string) {
  if (!picture) return undefined
  const url = new URL(picture.url, siteUrl)
  url.searchParams.delete('auto')
  url.searchParams.set('w', '1200')
  url.searchParams.set('fm', 'png')
  return url.href
}

export function headOf(subject: Subject, settings: Settings, siteUrl: string): Head {
  const {title, path, summary, image, seo} = subject
  const description = oneLine(seo?.description ?? summary ?? settings.description ?? '')
  return {
    title: oneLine(seo?.title ?? `${title} | ${settings.company}`),
    description: truncate(description, LONGEST_DESCRIPTION) || undefined,
    keywords: keywordsOf(
      `${oneLine(title)} ${description}`,
      seo?.keywords ?? [],
      settings.keywords,
    ),
    canonical: path && siteUrl + path,
    image: sharingUrl(seo?.image ?? image ?? settings.logo, siteUrl),
    noIndex: !path || Boolean(seo?.noIndex),
  }
}
