import {languageOf} from '../languages/languages.ts'
import {clauseId, PORTFOLIO_ANCHOR} from '../rules/anchors.ts'
import {slugify} from '../rules/paths.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import type {StoredDocument} from './finding.ts'
import type {Site} from './site.ts'

const LISTS: Partial<Record<string, {type: string; field: string}>> = {
  team: {type: 'teamMember', field: 'people'},
  testimonials: {type: 'testimonial', field: 'quotes'},
}

/** Those that were chosen show in any language. A list that fills itself keeps to the reader's. */
function listsNothing(section: unknown, reader: string, site: Site) {
  const list = LISTS[stringAt(section, '_type') ?? '']
  if (!list) return false
  const chosen = listAt(section, list.field)
  return chosen.length > 0
    ? !chosen.some((each) => site.versionOf(stringAt(each, '_ref') ?? '', reader))
    : site.ofType(list.type, reader).length === 0
}

export function anchorsOf(document: StoredDocument, site: Site): string[] {
  const own = site.sectionsOf(document).flatMap(({value: section}) => {
    const type = stringAt(section, '_type') ?? ''
    if (listsNothing(section, languageOf(document, site.routing.languages), site)) return []
    const anchor = slugify(stringAt(section, 'anchor') ?? '')
    if (type === 'portfolio') return anchor || PORTFOLIO_ANCHOR
    if (type !== 'legalClauses') return anchor
    const titles = listAt(section, 'items')
      .filter((clause) => valueAt(clause, 'body'))
      .flatMap((clause) => stringAt(clause, 'title') ?? [])
    return [anchor, ...titles.map((_, index) => clauseId(titles, index))]
  })
  return ['main', 'top', ...own]
}
