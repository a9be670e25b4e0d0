import {SERVER_ROUTES} from '../rules/paths.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'

export const ENGLISH = 'en'

/** What staff have set under Site settings, Languages. */
export interface Languages {
  /** The default comes first. Its addresses have no prefix. */
  offered: [string, ...string[]]
  /**
   * That of a document which names none. It is the default until staff choose another, so that
   * choosing rewrites no document.
   */
  original: string
  /** False for a site that has never listed any. */
  isListed: boolean
  /** The document types whose `language` is ours. A project's collection may have one of its own. */
  types: ReadonlySet<string>
}

const TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/

/** A language as it is compared, and as addresses and ids hold it: `pt_BR` is `pt-br`. */
export function tagOf(value: unknown): string | undefined {
  const tag = stringAt(value)?.trim().toLowerCase().replaceAll('_', '-')
  return tag && TAG.test(tag) ? tag : undefined
}

/** Without its script or region. */
export const baseOf = (tag: string) => tag.replace(/-.*/, '')

/** Why a site cannot offer this language, if it cannot. */
export function languageProblem(code: string): string | undefined {
  const tag = tagOf(code)
  if (!tag) return `“${code}” is not a language code. Write one such as fr, pt-BR or zh-Hant.`
  if (!SERVER_ROUTES.includes(tag)) return undefined
  const {region} = new Intl.Locale(tag).maximize()
  return `/${tag} is used by the site itself. Add the country, as in ${tag}-${region}.`
}

/** From the stored site settings, whatever is missing or malformed in them. */
export function languagesOf(settings: unknown, types: Languages['types']): Languages {
  const [stored, ...rest] = listAt(settings, 'languages', 'codes')
  const usable = (code: unknown) => (languageProblem(String(code)) ? undefined : tagOf(code))
  // A default that cannot be read hands its documents to no other language.
  const first = usable(stored) ?? ENGLISH
  const others = new Set(rest.flatMap((code) => usable(code) ?? []).filter((tag) => tag !== first))
  const isListed = Boolean(usable(stored)) || others.size > 0
  const original = (usable(stored) && tagOf(valueAt(settings, 'languages', 'original'))) || first
  return {offered: [first, ...others], original, isListed, types}
}

export const isMultilingual = ({offered}: Languages) => offered.length > 1

/** The language that a document names, if it does. */
export function namedLanguageOf(document: unknown, types: Languages['types']) {
  const named = valueAt(document, 'language')
  return named && types.has(String(valueAt(document, '_type'))) ? tagOf(named) : undefined
}

/** All that `languageOf` reads, besides the type. */
export const LANGUAGE_FIELDS = ['language', 'translationOf']

/**
 * It may be one that the site does not offer, and the document is then not shown. On a site that has
 * never listed its languages, imported documents all stay in sight, whichever they name.
 */
export function languageOf(document: unknown, {original, isListed, types}: Languages) {
  const named = namedLanguageOf(document, types)
  return named && (isListed || valueAt(document, 'translationOf')) ? named : original
}

export const withPrefix = (prefix: string, path: string) => `/${prefix}${path === '/' ? '' : path}`

/** The address of a path in one of the site's languages. */
export const addressIn = (language: string, path: string, {offered}: Languages) =>
  language === offered[0] ? path : withPrefix(language, path)

/** A path's first part, and what follows it as a path of its own. */
export function splitPrefix(address: string) {
  const [, prefix = '', rest = ''] = /^\/([^/?]*)(.*)$/s.exec(address) ?? []
  return {prefix, path: rest.startsWith('/') ? rest : `/${rest}`}
}

/** The language that a lower-case address is in, and its path there. Only a whole first part counts. */
export function placeOf(address: string, {offered}: Languages) {
  const {prefix, path} = splitPrefix(address)
  return offered.indexOf(prefix) > 0
    ? {language: prefix, path}
    : {language: offered[0], path: address}
}

/** One that the site offers: the wanted one, or else the default. */
export function offeredOr(wanted: unknown, {offered}: Languages) {
  const tag = tagOf(wanted)
  return offered.find((each) => each === tag) ?? offered[0]
}
