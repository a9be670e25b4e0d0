import {listAt, stringAt, valueAt} from '../rules/records.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {itemsAt} from './walk.ts'

/** The level that the site gives each stored style. */
const LEVELS = new Map(Object.entries({h1: 2, h2: 2, h3: 3, h4: 4, h5: 4, h6: 4}))
const STYLE_NAMES = ['', '', 'Heading', 'Subheading', 'Small heading']

/** A heading on a page. Only one in rich text has a `place`, since only its level can be chosen. */
interface Heading {
  level: number
  place?: {owner: StoredDocument; path: string; text: string}
}

function inText(owner: StoredDocument, holder: unknown, at: string): Heading[] {
  return itemsAt(valueAt(holder, 'body'), `${at}body`).flatMap(({value, path}) => {
    const level = LEVELS.get(stringAt(value, 'style') ?? '')
    const spans = listAt(value, 'children').map((span) => stringAt(span, 'text') ?? ' ')
    const text = spans.join('').trim()
    return level && text ? {level, place: {owner, path, text}} : []
  })
}

function outlineOf(document: StoredDocument, site: Site): Heading[] {
  const isPage = document._type === 'page'
  const inSections = site.sectionsOf(document).flatMap(({owner, value, path}, index) => {
    if (valueAt(value, '_type') === 'legalClauses') {
      return itemsAt(valueAt(value, 'items'), `${path}.items`).flatMap((clause) => [
        {level: 2},
        ...inText(owner, clause.value, `${clause.path}.`),
      ])
    }
    const own = stringAt(value, 'heading') ? [{level: isPage && index === 0 ? 1 : 2}] : []
    return [...own, ...inText(owner, value, `${path}.`)]
  })
  return [...inText(document, document, ''), ...inSections]
}

export const skippedHeadings = (site: Site): Finding[] =>
  site.routed.flatMap((document) =>
    outlineOf(document, site).flatMap(({level, place}, index, outline) => {
      const deepest = (outline[index - 1]?.level ?? 1) + 1
      if (!place || level <= deepest) return []
      const message = `“${place.text}” skips a level. Give it the style “${STYLE_NAMES[deepest]}”.`
      return findingAt(place.owner, place.path, message)
    }),
  )
