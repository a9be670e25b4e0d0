import type {Routing} from '../../../../schemas/model/routing.ts'
import {listAddressOf, postsAddressOf} from '../../../../schemas/publishing/old-addresses.ts'
import {safeHref} from '../../../../schemas/rules/links.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Media} from '../media/media.ts'
import {NO_HOST} from '../old-site.ts'
import type {Arrival} from '../plan/arrivals.ts'
import type {Directory, Target} from '../plan/directory.ts'

/** What making the blocks of one item draws on. */
export interface Making {
  arrival: Arrival
  directory: Directory
  media: Media
  routing: Routing
}

/** Those that lead to a footnote and back are not worth a line in the report. */
const FOOTNOTE = /^#(.*(fn|ftn|note|ref|[\da-f]{8}-).*|top|)$/i

function linkTo(target: Target, {media, routing}: Making): UnknownRecord | undefined {
  if (target.type === 'item')
    return {page: {_type: 'reference', _ref: target.arrival.id, _weak: true}}
  if (target.type === 'list') return {href: listAddressOf(target.holder, routing)}
  if (target.type === 'category')
    return {href: postsAddressOf(target.category.language, routing, target.category.title)}
  const field = media.fieldOf(target.upload)
  return field && {[field._type]: field}
}

/** The fields of a link that leads where an old one did. Nothing if it cannot lead anywhere. */
export function linkOf(written: string, making: Making): UnknownRecord | undefined {
  const {directory, arrival} = making
  const {item, note} = arrival
  if (written.startsWith('#')) {
    if (!FOOTNOTE.test(written)) note('unlinked', written)
    return undefined
  }
  const url = directory.urlOf(written, item)
  const isOwn = url && directory.isOwn(url)
  if (isOwn && url.pathname === '/' && !url.search) return {href: '/'}
  const target = directory.targetOf(written, item)
  if (target) return linkTo(target, making)

  const isRelative = isOwn && (url.origin === NO_HOST || !written.includes(url.hostname))
  const href = url && safeHref(isRelative ? url.href.slice(url.origin.length) : url.href)
  if (!href) note('unlinked', written)
  else if (isOwn) note('deadLink', href)
  // A brace could be taken for a placeholder.
  return href ? {href: href.replaceAll('{', '%7B')} : undefined
}
