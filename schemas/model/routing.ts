// A document has two paths. Its home path depends on no setting, so indexes and the address history use
// it. Visitors see it under its language and, unless it is a page, under its list page's path.
import {
  addressIn,
  LANGUAGE_FIELDS,
  languageOf,
  languagesOf,
  type Languages,
} from '../languages/languages.ts'
import {GROUP_TYPE, membersOf} from '../languages/translations.ts'
import type {Holding} from '../publishing/address-history.ts'
import {patternsFor} from '../publishing/redirects.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {
  FORMAT_1_CATEGORIES,
  FORMAT_1_KINDS,
  GENERAL,
  LEGAL,
  type PageKind,
  type ProjectCategory,
} from '../rules/kinds.ts'
import {canonicalPath, decodePath, pathProblem} from '../rules/paths.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'
import type {Model} from './model.ts'

interface ListPage {
  id: string
  language: string
  /** Within its language. */
  path: string
  formerPaths: unknown[]
  isChosen: boolean
}

/** The model, with the site's languages and what staff have set under Kinds and addresses. */
export interface Routing {
  model: Model
  languages: Languages
  kinds: PageKind[]
  categories: ProjectCategory[]
  /** False for a dataset that has no such settings. */
  isStored: boolean
  /** By type, the page that staff chose to list it and its translations, if they are published. */
  listPages: Map<string, ListPage[]>
}

export const hasAddress = (type: string, {prefixes}: Model) => type === 'page' || prefixes.has(type)

export const addressedTypesOf = ({prefixes}: Model) => ['page', ...prefixes.keys()]

/** A GROQ condition for the published documents that may have an address. */
export const addressedIn = (model: Model) =>
  `_type in ${JSON.stringify(addressedTypesOf(model))} && _id in path("*")`

export function homePathOf(document: unknown, {prefixes}: Model): string | undefined {
  const type = stringAt(document, '_type') ?? ''
  const slug = stringAt(document, 'slug', 'current')
  if (!slug) return undefined
  if (type === 'page')
    return stringAt(document, 'kind') && !pathProblem(slug) ? encodeURI(slug) : undefined
  const prefix = prefixes.get(type)
  if (!prefix) return undefined
  // An imported slug may have stray slashes, spaces, capitals or percent-encoding, or repeat its prefix.
  const [, ...parts] = canonicalPath(decodePath(slug.toWellFormed().replace(/\p{Cf}{4,}/gu, '')))
    .replace(new RegExp(`^${prefix}(?=/)`), '')
    .split('/')
  const bare = parts
    .filter((part) => !/^\.*$/.test(part.trim()))
    .map((part) => encodeURIComponent(part.trim()))
  return bare.length > 0 ? [prefix, ...bare].join('/') : undefined
}

/** The page that lists a type in a language or, if that has no translation, the one that staff chose. */
export function listPageOf(type: string, {listPages}: Routing, language: string) {
  const versions = listPages.get(type) ?? []
  return (
    versions.find((each) => each.language === language) ?? versions.find((each) => each.isChosen)
  )
}

/** What a type's addresses start with now, after the language. A list on the home page moves nothing. */
export function prefixOf(type: string, routing: Routing, language = routing.languages.offered[0]) {
  const path = listPageOf(type, routing, language)?.path
  return path && path !== '/' ? path : (routing.model.prefixes.get(type) ?? '')
}

export const kindOf = (page: unknown, {kinds}: Routing) =>
  kinds.find(({value}) => value === valueAt(page, 'kind'))

/** The stored categories that share a tab with this one. In format 1, having none is being under Web. */
export const filedWith = (category: string, {isStored}: Routing) =>
  !isStored && ['web', ''].includes(category) ? ['web', ''] : [category]

/** A document's path within its language, whether or not the site offers that. */
export function barePathOf(document: unknown, routing: Routing): string | undefined {
  const {model, languages} = routing
  const home = homePathOf(document, model)
  const type = stringAt(document, '_type') ?? ''
  if (type === 'page') return kindOf(document, routing) && home
  const language = languageOf(document, languages)
  return home && prefixOf(type, routing, language) + home.slice(model.prefixes.get(type)?.length)
}

/** Where a stored document is served, if anywhere. */
export function pathOf(document: unknown, routing: Routing): string | undefined {
  const {languages} = routing
  const language = languageOf(document, languages)
  const path = languages.offered.includes(language) ? barePathOf(document, routing) : undefined
  return path && addressIn(language, path, languages)
}

const holderOf = (type: string) => `collection:${type}`

/** Decoded, and in every language. */
const prefixesOf = (type: string, {listPages}: Routing) =>
  (listPages.get(type) ?? []).flatMap(({path}) => (path === '/' ? [] : decodePath(path)))

/** For the address history: the prefixes that types have been moved to. */
export const prefixHoldings = (routing: Routing): Holding[] =>
  [...routing.model.prefixes].flatMap(([type, home]) =>
    prefixesOf(type, routing)
      .filter((prefix) => prefix !== home)
      .map((prefix) => ({path: `${prefix}/*`, document: holderOf(type), at: ''})),
  )

/** The home paths that a path stands for, under a moved type's prefix or one that it has had. */
export function homesOf(path: string, routing: Routing, holdings: Holding[] = []) {
  return patternsFor(path).flatMap((pattern) => {
    const above = pattern.slice(0, -'/*'.length)
    return [...routing.model.prefixes].flatMap(([type, home]) => {
      const isOrWas =
        prefixesOf(type, routing).includes(above) ||
        routing.listPages.get(type)?.some(({formerPaths}) => formerPaths.includes(above)) ||
        holdings.some((each) => each.path === pattern && each.document === holderOf(type))
      const isBelow = above !== '' && above !== path
      return isOrWas && isBelow && above !== home
        ? {type, path: home + path.slice(above.length)}
        : []
    })
  })
}

function choicesIn(structure: unknown, field: string) {
  return listAt(structure, field).flatMap((item) => {
    const [value, title] = [stringAt(item, 'code', 'current'), stringAt(item, 'title')]
    const [folder, describes] = [stringAt(item, 'folder'), stringAt(item, 'describes')]
    const plural = stringAt(item, 'plural')
    return value && title ? {value, title, plural: plural ?? title, folder, describes} : []
  })
}

const distinct = <Choice extends {value: string}>(all: Choice[]) =>
  all.filter((each) => all.find(({value}) => value === each.value) === each)

export const listPageIdsIn = (structure: unknown, {prefixes}: Model) =>
  [...prefixes.keys()].flatMap((type) => stringAt(structure, 'listPages', type, '_ref') ?? [])

/** All that routing reads of a list page. */
export const LIST_PAGE_FIELDS = ['kind', 'slug', 'formerPaths', ...LANGUAGE_FIELDS]

/**
 * From published documents in hand: the site settings, Kinds and addresses, the list pages, and the
 * groups and translations of those. Any may be missing, and others are ignored.
 */
export function routingOf(model: Model, documents: unknown[] = []): Routing {
  const find = (id: string) => documents.find((each) => valueAt(each, '_id') === id)
  const structure = find(SINGLETON_IDS.siteStructure)
  const own = choicesIn(structure, 'pageKinds').filter(({value}) => value !== LEGAL.value)
  const routing: Routing = {
    model,
    languages: languagesOf(find(SINGLETON_IDS.siteSettings), model.translatable),
    kinds: distinct([GENERAL, ...own, ...FORMAT_1_KINDS, LEGAL]),
    categories: distinct([...choicesIn(structure, 'projectCategories'), ...FORMAT_1_CATEGORIES]),
    isStored: Boolean(structure),
    listPages: new Map(),
  }
  const groups = documents.filter((each) => valueAt(each, '_type') === GROUP_TYPE).map(membersOf)
  for (const type of model.prefixes.keys()) {
    const chosen = stringAt(structure, 'listPages', type, '_ref')
    if (!chosen) continue
    const ids = new Set([chosen, ...groups.filter((members) => members.includes(chosen)).flat()])
    const versions = [...ids].flatMap((id): ListPage[] => {
      const page = find(id)
      const path = valueAt(page, '_type') === 'page' && barePathOf(page, routing)
      const [language, formerPaths] = [
        languageOf(page, routing.languages),
        listAt(page, 'formerPaths'),
      ]
      return path ? [{id, path, language, formerPaths, isChosen: id === chosen}] : []
    })
    routing.listPages.set(type, versions)
  }
  return routing
}

/** Gives what `routingFrom` takes. */
export function routingQuery({prefixes}: Model) {
  const fields = `{_id, _type, ${LIST_PAGE_FIELDS.join(', ')}}`
  const chosen = [...prefixes.keys()].map((type) => `listPages.${type}`)
  return `{
    "settings": *[_id == "${SINGLETON_IDS.siteSettings}"][0] {_id, languages},
    "structure": *[_id == "${SINGLETON_IDS.siteStructure}"][0] {
      ...,
      "pages": [${chosen.map((each) => `${each}->${fields}`).join(', ')}],
      "groups": *[_type == "${GROUP_TYPE}" && _id in path("*")
        && references([${chosen.map((each) => `^.${each}._ref`).join(', ')}])]
        {_type, translations, "pages": translations[].value->${fields}}
    }
  }`
}

export function routingFrom(result: unknown, model: Model) {
  const structure = valueAt(result, 'structure')
  const holders = [structure, ...listAt(structure, 'groups')]
  const pages = holders.flatMap((each) => listAt(each, 'pages'))
  return routingOf(model, [valueAt(result, 'settings'), ...holders, ...pages])
}

export const fetchRouting = async (
  client: {fetch: (query: string) => Promise<unknown>},
  model: Model,
) => routingFrom(await client.fetch(routingQuery(model)), model)
