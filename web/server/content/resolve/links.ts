import {safeHref} from '../../../../schemas/rules/links.ts'
import {pathOf, slugify} from '../../../../schemas/rules/paths.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import {GONE, reject, tokenOf, type Resolver, type Scope} from './scope.ts'

/** A time with no zone is in UTC, as it is for the store. Anything but ISO 8601 is NaN. */
export function instantOf(value: unknown): number {
  const text = tokenOf(value) ?? ''
  return /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.replace(/T[\d:.]+$/, '$&Z')) : NaN
}

/** Where visitors find a document now. A post has no address before its date, or if that is unreadable. */
export function livePathOf(document: unknown, {timeline, preview}: Scope): string | undefined {
  const date = valueAt(document, '_type') === 'post' ? valueAt(document, 'publishedAt') : undefined
  const waits = Boolean(date) && !timeline.hasPassed(instantOf(date))
  return waits && preview !== 'editable' ? undefined : pathOf(document)
}

/** A link to a document, under its short name. */
export function linkTo(document: unknown, scope: Scope): Link | undefined {
  const href = livePathOf(document, scope)
  const name = stringAt(document, 'menuLabel') ?? stringAt(document, 'title')
  return href ? {href, label: fillPlaceholders(name ?? href, scope.facts)} : undefined
}

export async function linkOf(
  value: unknown,
  scope: Scope,
): Promise<Link | typeof GONE | undefined> {
  const stored = stringAt(value, 'label')
  const label = stored && fillPlaceholders(stored, scope.facts)
  const anchor = slugify(tokenOf(valueAt(value, 'anchor')) ?? '')
  const hash = anchor && `#${anchor}`

  const id = tokenOf(valueAt(value, 'page', '_ref'))
  if (id) {
    const target = linkTo(await scope.source.document(id), scope)
    return target ? {href: target.href + hash, label: label ?? target.label} : GONE
  }
  const address = tokenOf(valueAt(value, 'href'))
  if (!address) return hash ? {href: hash, label: label ?? anchor} : undefined
  const typed = fillPlaceholders(address, scope.facts)
  const href = safeHref(typed)
  if (!href) return reject(scope, 'is not a safe address')
  return {href, label: label ?? typed.replace(/^\w+:(\/\/)?/, '')}
}

export const resolveLink: Resolver = (_shape, value, scope) => linkOf(value, scope)
