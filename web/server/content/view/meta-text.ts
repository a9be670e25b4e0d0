import {stegaClean} from '@sanity/client/stega'
import {collapseSpace} from '../../../../schemas/rules/search-text.ts'

const MOST_KEYWORDS = 20
const MOST_DERIVED_KEYWORDS = 10

/** Without line breaks, or the invisible characters that click-to-edit adds. */
export const oneLine = (text: string) => collapseSpace(stegaClean(text))

/** The page's own keywords, then the site's, then words of four letters or more from its text. */
export function keywordsOf(text: string, own: string[], base: string[]) {
  const words = new Set(text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu))
  const all = [...own, ...base, ...[...words].slice(0, MOST_DERIVED_KEYWORDS)]
    .map((keyword) => oneLine(keyword.replaceAll(',', ' ')))
    .filter(Boolean)
  const distinct = Map.groupBy(all, (keyword) => keyword.toLowerCase())
  return [...distinct.values()].flatMap((same) => same.slice(0, 1)).slice(0, MOST_KEYWORDS)
}
