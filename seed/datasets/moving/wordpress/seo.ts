import type {Item} from '../old-site.ts'
import type {Note} from '../report.ts'
import {metaOf, termsOf, type Entry} from './entry.ts'
import {titleOf} from './titles.ts'

// Yoast, Rank Math, All in One SEO (now and before version 4) and SEOPress.
const TITLES = `_yoast_wpseo_title rank_math_title _aioseo_title _aioseop_title
  _seopress_titles_title`.split(/\s+/)
const DESCRIPTIONS = `_yoast_wpseo_metadesc rank_math_description _aioseo_description
  _aioseop_description _seopress_titles_desc`.split(/\s+/)
const HIDING = new Map([
  ['_yoast_wpseo_meta-robots-noindex', /^1$/],
  ['rank_math_robots', /"noindex"/],
  ['_aioseop_noindex', /^on$/],
  ['_seopress_robots_index', /^yes$/],
])

const VARIABLE =
  /%%([\w-]+)%%|%([a-z_]{3,})(?:\([^)]*\))?%|#((?:post|site|separator|taxonomy|current|author)_\w+|tagline|categories)/g

function valuesOf(entry: Entry, channel: Map<string, string>): [RegExp, string | undefined][] {
  return [
    [/^(post_)?title$/, entry.title],
    [/^(sitename|site_?title)$/, channel.get('title')],
    [/^(sitedesc|tagline)$/, channel.get('description')],
    [/^(sep|separator_sa)$/, '–'],
    [/^(post_)?excerpt(_only)?$/, entry.excerpt],
    [/^(primary_|post_)?categor(y|ies)$|^taxonomy_title$/, termsOf(entry, 'category')[0]?.name],
    [/^current_?year$/, '{year}'],
    [/^page(number|total)?$/, ''],
  ]
}

export function seoOf(entry: Entry, channel: Map<string, string>, note: Note): Item['seo'] {
  function fill(keys: string[]) {
    const [template = ''] = metaOf(entry, ...keys)
    const filled = template.replace(VARIABLE, (whole, yoast, rankMath, allInOne) => {
      const name = String(yoast ?? rankMath ?? allInOne)
      const known = valuesOf(entry, channel).find(([pattern]) => pattern.test(name))
      if (!known) note('fields', `${whole} in its search title or description`)
      return known?.[1] ?? ''
    })
    const text = titleOf(filled)
    // A variable with no value leaves its separator behind.
    const tidy = filled === template ? text : text.replace(/^[–| -]+|[–| -]+$|(?<=– )(– )+/g, '')
    return tidy || undefined
  }
  return {
    title: fill(TITLES),
    description: fill(DESCRIPTIONS),
    keywords: [...new Set(termsOf(entry, 'post_tag', 'tag').map(({name}) => name))],
    noIndex: entry.meta.some(({key, value}) => HIDING.get(key)?.test(value)) || undefined,
  }
}
