import {addressIn, isMultilingual, placeOf} from '../../../../schemas/languages/languages.ts'
import {retirementIdOf} from '../../../../schemas/publishing/address-history.ts'
import {withoutIsolation} from '../../../../schemas/rules/facts.ts'
import {safeHref} from '../../../../schemas/rules/links.ts'
import {canonicalPath, decodePath, slugify} from '../../../../schemas/rules/paths.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {nameOf, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import {ADDRESS_FIELDS, livePathOf} from './live-path.ts'
import {documentAt} from './paths.ts'
import {GONE, reject, tokenOf, type Resolver, type Scope} from './scope.ts'
import {isOffered, versionOf, writtenIn} from './versions.ts'

/** All that `linkTo` reads. Editing another field changes no link. */
export const LINK_FIELDS = [...ADDRESS_FIELDS, 'title', 'name', 'menuLabel']

/** A link to a document, under its short name. */
function linkTo(document: unknown, scope: Scope): Link | undefined {
  const href = livePathOf(document, scope)
  const name = stringAt(document, 'menuLabel') ?? nameOf(document)
  return href ? {href, label: fillPlaceholders(name ?? href, scope.facts)} : undefined
}

/** A link to what is at a decoded address, in the reader's language if it has a translation. */
export async function linkToPath(address: string, scope: Scope) {
  const found = await documentAt(address, scope, LINK_FIELDS)
  const isForeign = found && writtenIn(found, scope)
  return linkTo(isForeign ? await versionOf(String(found._id), scope, LINK_FIELDS) : found, scope)
}

/** A redirect keeps to its document, unless the site no longer offers that one's language. */
export async function redirectTo(id: string, scope: Scope): Promise<Link | undefined> {
  const own = await scope.source.document(id, LINK_FIELDS)
  if (!own || isOffered(own, scope) || !scope.routing.languages.isListed) return linkTo(own, scope)
  return linkTo(await versionOf(id, scope, LINK_FIELDS), scope) ?? linkToPath('/', scope)
}

/** A typed path of the site follows translations too. Any other address stays as it is. */
async function translated(href: string, scope: Scope) {
  const [, path, rest] = /^(\/(?!\/)[^?#]*)(.*)$/s.exec(href) ?? []
  if (!path || !isMultilingual(scope.routing.languages)) return href
  const address = canonicalPath(decodePath(path))
  // One that names its language means it.
  if (placeOf(address, scope.routing.languages).path !== address) return href
  // It may have been typed before another language became the default.
  const {languages} = scope.routing
  const link =
    (await linkToPath(address, scope)) ??
    (await linkToPath(addressIn(languages.original, address, languages), scope))
  return link ? link.href + rest : href
}

const isInLanguage = (href: string, {locale, routing}: Scope) =>
  placeOf(href, routing.languages).language === locale.language

const MOST_SUCCESSORS = 10

/** A link to a document or, if it was retired, to what took its place. A link needs `takesLinks`. */
export async function linkToSuccessor(first: string, scope: Scope, forRedirect = false) {
  let id: string | undefined = first
  for (let turn = 0; id && turn < MOST_SUCCESSORS; turn++) {
    const link = forRedirect
      ? await redirectTo(id, scope)
      : linkTo(await versionOf(id, scope, LINK_FIELDS), scope)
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
    // A label in another language gives way to the name of a page in the reader's.
    const isOutworded = scope.isForeign && !hash && isInLanguage(link.href, scope)
    return {
      href: link.href + (isSuccessor ? '' : hash),
      label: isOutworded ? link.label : (label ?? link.label),
    }
  }
  const address = tokenOf(valueAt(value, 'href'))
  if (!address) return hash ? {href: hash, label: label ?? anchor} : undefined
  const typed = fillPlaceholders(address, scope.facts)
  const href = safeHref(withoutIsolation(typed), scope.country)
  if (!href) return reject(scope, 'is not a safe address')
  return {
    href: forRedirect ? href : await translated(href, scope),
    label: label ?? typed.replace(/^\w+:(\/\/)?/, ''),
  }
}

export const resolveLink: Resolver = (_shape, value, scope) => linkOf(value, scope)
