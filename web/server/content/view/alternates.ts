// A page's versions in the site's other languages: for the switcher, and for search engines.
import {addressIn, isMultilingual, languageOf} from '../../../../schemas/languages/languages.ts'
import {ownNameOf} from '../../../../schemas/languages/names.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Alternate, LanguageLink} from '../../../ui/view.ts'
import {ADDRESS_FIELDS, livePathOf} from '../resolve/live-path.ts'
import {documentAt} from '../resolve/paths.ts'
import type {Scope} from '../resolve/scope.ts'

/** Each language, with its home page if that is live. Nothing on a site of one language. */
export async function loadLanguageLinks(scope: Scope): Promise<Partial<LanguageLink>[]> {
  const {languages} = scope.routing
  return Promise.all(
    (isMultilingual(languages) ? languages.offered : []).map(async (language) => ({
      language,
      name: ownNameOf(language),
      href: livePathOf(await documentAt(addressIn(language, '/', languages), scope), scope),
    })),
  )
}

/** A document and its translations, with what `addressesOf` and `hreflangsOf` read. */
export async function loadVersions(id: string, scope: Scope) {
  const {source, routing} = scope
  if (!isMultilingual(routing.languages)) return []
  const ids = new Set([id, ...(await source.versions(id)).map(({_id}) => String(_id))])
  const found = [...ids].map((each) => source.document(each, [...ADDRESS_FIELDS, 'seo']))
  return (await Promise.all(found)).filter((each) => each !== undefined)
}

/** The live ones, in the order of the site's languages. */
export function addressesOf(versions: UnknownRecord[], scope: Scope): Alternate[] {
  const {languages} = scope.routing
  return languages.offered.flatMap((language) => {
    const paths = versions.map(
      (each) => languageOf(each, languages) === language && livePathOf(each, scope),
    )
    const href = paths.find(Boolean)
    return href ? {language, href} : []
  })
}

/** The same for every version, and so mutual. One that is hidden from search engines is left out. */
export function hreflangsOf(versions: UnknownRecord[], scope: Scope, siteUrl: string): Alternate[] {
  const open = versions.filter((each) => valueAt(each, 'seo', 'noIndex') !== true)
  const all = addressesOf(open, scope).map((each) => ({...each, href: siteUrl + each.href}))
  const [first, second] = all
  return first && second ? [...all, {...first, language: 'x-default'}] : []
}

/** A language leads to its version of the page or else to its home page. With neither, it is left out. */
export const switcherOf = (homes: Partial<LanguageLink>[], pages: Alternate[]): LanguageLink[] =>
  homes.flatMap(({language, name, href: home}) => {
    const href = pages.find((each) => each.language === language)?.href ?? home
    return language && name && href ? {language, name, href} : []
  })
