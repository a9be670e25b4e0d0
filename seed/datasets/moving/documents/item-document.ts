import {Temporal} from 'temporal-polyfill'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Piece} from '../html/pieces.ts'
import {outlineOf} from '../plan/place-arrivals.ts'
import {bodyOf} from './blocks.ts'
import type {Making} from './links.ts'
import {literal, literalIfAny} from './literal.ts'
import type {Names} from './names.ts'
import {imageOf} from './picture-blocks.ts'

/** A bare day stays one, which is that day in any zone. */
function timeOf(date: string | undefined, timeZone: string) {
  if (!date?.includes('T')) return date
  const hasZone = /(Z|[+-]\d\d:\d\d)$/.test(date)
  const local = () => Temporal.PlainDateTime.from(date).toZonedDateTime(timeZone).epochMilliseconds
  return new Date(hasZone ? date : local()).toISOString()
}

const ifPast = (time: string | undefined) =>
  time && Date.parse(time) < Date.now() ? new Date(time).toISOString() : undefined

interface Setting extends Making {
  names: Names
  timeZone: string
  listsPosts: boolean
}

export function itemDocumentOf(pieces: Piece[], setting: Setting): UnknownRecord {
  const {arrival, names, timeZone, routing} = setting
  const {item} = arrival
  const [title, summary] = [literal(item.title), literalIfAny(item.excerpt)]
  const image = item.image && imageOf(item.image, setting)
  const body = bodyOf(pieces, setting)
  const publishedAt = timeOf(item.date, timeZone)
  const seo = {...item.seo, keywords: item.seo.keywords.length > 0 ? item.seo.keywords : undefined}
  const shared = {
    ...outlineOf(arrival),
    _createdAt: ifPast(publishedAt),
    _updatedAt: ifPast(timeOf(item.modified, timeZone)) ?? ifPast(publishedAt),
    translationOf: arrival.translationOf,
    title,
    seo: Object.values(seo).some(Boolean) ? {_type: 'seo', ...seo} : undefined,
  }
  if (item.type === 'post') {
    const [author, categories] = [names.authorOf(item), names.categoriesOf(item)]
    return {...shared, excerpt: summary, mainImage: image, body, author, categories, publishedAt}
  }

  // A project may have removed the hero, or given it other fields.
  const hasHero = routing.model.sections.get('hero')?.isStock
  const sections = [
    hasHero && {_type: 'hero', tone: 'tinted', layout: 'cover', heading: title, image},
    body.length > 0 && {_type: 'richText', heading: hasHero ? undefined : title, body},
    setting.listsPosts && {_type: 'blogIndex', heading: title},
  ]
  // Or each would join the menus that list all general pages.
  return {...shared, summary, image, inMenus: false, sections: sections.filter(Boolean)}
}
