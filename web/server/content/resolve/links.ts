import {pathOf} from '../../../../schemas/model/routing.ts'
import {retirementIdOf} from '../../../../schemas/publishing/address-history.ts'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {safeHref} from '../../../../schemas/rules/links.ts'
import {slugify} from '../../../../schemas/rules/paths.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {nameOf, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import {GONE, reject, tokenOf, type Resolver, type Scope} from './scope.ts'

/** All that `livePathOf` reads, and all that `linkTo` does. Editing another field changes no link. */
export const ADDRESS_FIELDS = ['kind', 'slug', 'publishedAt']
export const LINK_FIELDS = [...ADDRESS_FIELDS, 'title', 'name', 'menuLabel']

/** Where visitors find a document now. A post has no address before its date, or if that is unreadable. */
export function livePathOf(
  document: unknown,
  {timeline, preview, routing}: Scope,
): string | undefined {
  const date = valueAt(document, '_type') === 'post' ? valueAt(document, 'publishedAt') : undefined
  const waits = Boolean(date) && !timeline.hasPassed(instantOf(tokenOf(date)))
  return waits && preview !== 'editable' ? undefined : pathOf(document, routing)
}

/** A link to a document, under its short name. */
export function linkTo(document: unknown, scope: Scope): Link | undefined {
  const href = livePathOf(document, scope)
  const name = stringAt(document, 'menuLabel') ?? nameOf(document)
  return href ? {href, label: fillPlaceholders(name ?? href, scope.facts)} : undefined
}

const MOST_SUCCESSORS = 10

/** A link to a document or, if it was retired, to what took its place. A link needs `takesLinks`. */
export async function linkToSuccessor(first: string, scope: Scope, forRedirect = false) {
  let id: string | undefined = first
  for (let turn = 0; id && turn < MOST_SUCCESSORS; turn++) {
    const link = linkTo(await scope.source.document(id, LINK_FIELDS), scope)
    if (link) return {link, isSuccessor: id !== first}
    const retirement = await scope.source.document(retirementIdOf(id))
    id = forRedirect || retirement?.takesLinks ? tokenOf(retirement?.successor) : undefined
  }
  return undefined
}

export async function linkOf(
  value: unknown,
  scope: Scope,
  forRedirect = false,
): Promise<Link | typeof GONE | undefined> {
  const stored = stringAt(value, 'label')
  const label = stored && fillPlaceholders(stored, scope.facts)
  const named = tokenOf(valueAt(value, 'anchor'))
  const anchor = named ? slugify(named) : ''
  const hash = anchor && `#${anchor}`

  const id = tokenOf(valueAt(value, 'page', '_ref'))
  if (id) {
    const {link, isSuccessor} = (await linkToSuccessor(id, scope, forRedirect)) ?? {}
    if (!link) return GONE
    return {href: link.href + (isSuccessor ? '' : hash), label: label ?? link.label}
  }
  const address = tokenOf(valueAt(value, 'href'))
  if (!address) return hash ? {href: hash, label: label ?? anchor} : undefined
  const typed = fillPlaceholders(address, scope.facts)
  const href = safeHref(typed, scope.country)
  if (!href) return reject(scope, 'is not a safe address')
  return {href, label: label ?? typed.replace(/^\w+:(\/\/)?/, '')}
}

export const resolveLink: Resolver = (_shape, value, scope) => linkOf(value, scope)
