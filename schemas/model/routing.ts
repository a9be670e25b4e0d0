// A post or a collection's document has two paths. Its home path is under the prefix in the model and
// never moves, so indexes and the address history use it. Visitors see it under its list page's path.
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

/** The model, with what staff have set under Kinds and addresses. */
export interface Routing {
  model: Model
  kinds: PageKind[]
  categories: ProjectCategory[]
  /** False for a dataset that has no such settings. */
  isStored: boolean
  /** By type, the published page that staff chose to list it. */
  listPages: Map<string, {id: string; path: string; formerPaths: unknown[]}>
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
  if (type === 'page') return stringAt(document, 'kind') && !pathProblem(slug) ? slug : undefined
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

/** What the addresses of a type start with now. A list on the home page moves nothing. */
export function prefixOf(type: string, {model, listPages}: Routing) {
  const path = listPages.get(type)?.path
  return path && path !== '/' ? path : (model.prefixes.get(type) ?? '')
}

export const kindOf = (page: unknown, {kinds}: Routing) =>
  kinds.find(({value}) => value === valueAt(page, 'kind'))

/** The stored categories that share a tab with this one. In format 1, having none is being under Web. */
export const filedWith = (category: string, {isStored}: Routing) =>
  !isStored && ['web', ''].includes(category) ? ['web', ''] : [category]

/** Where a stored document is served, if anywhere. */
export function pathOf(document: unknown, routing: Routing): string | undefined {
  const home = homePathOf(document, routing.model)
  const type = stringAt(document, '_type') ?? ''
  if (type === 'page') return kindOf(document, routing) && home
  return home && prefixOf(type, routing) + home.slice(routing.model.prefixes.get(type)?.length)
}

const holderOf = (type: string) => `collection:${type}`

/** For the address history: the prefixes that types have been moved to. */
export const prefixHoldings = (routing: Routing): Holding[] =>
  [...routing.model.prefixes].flatMap(([type, home]) => {
    const prefix = prefixOf(type, routing)
    return prefix === home ? [] : {path: `${prefix}/*`, document: holderOf(type), at: ''}
  })

/** The home paths that a path stands for, under a moved type's prefix or one that it has had. */
export function homesOf(path: string, routing: Routing, holdings: Holding[] = []) {
  return patternsFor(path).flatMap((pattern) => {
    const above = pattern.slice(0, -'/*'.length)
    return [...routing.model.prefixes].flatMap(([type, home]) => {
      const isOrWas =
        prefixOf(type, routing) === above ||
        routing.listPages.get(type)?.formerPaths.includes(above) ||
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

/** `pages` must hold the published ones of `listPageIdsIn`. */
export function routingOf(model: Model, structure?: unknown, pages: unknown[] = []): Routing {
  const own = choicesIn(structure, 'pageKinds').filter(({value}) => value !== LEGAL.value)
  const routing: Routing = {
    model,
    kinds: distinct([GENERAL, ...own, ...FORMAT_1_KINDS, LEGAL]),
    categories: distinct([...choicesIn(structure, 'projectCategories'), ...FORMAT_1_CATEGORIES]),
    isStored: Boolean(structure),
    listPages: new Map(),
  }
  for (const type of model.prefixes.keys()) {
    const id = stringAt(structure, 'listPages', type, '_ref')
    const page = pages.find((each) => valueAt(each, '_id') === id)
    const path = valueAt(page, '_type') === 'page' && pathOf(page, routing)
    if (id && path)
      routing.listPages.set(type, {id, path, formerPaths: listAt(page, 'formerPaths')})
  }
  return routing
}

/** Gives what `routingFrom` takes. */
export function routingQuery({prefixes}: Model) {
  const pages = [...prefixes.keys()].map(
    (type) => `listPages.${type}->{_id, _type, kind, slug, formerPaths}`,
  )
  return `*[_id == "${SINGLETON_IDS.siteStructure}"][0] {..., "pages": [${pages.join(', ')}]}`
}

export const routingFrom = (result: unknown, model: Model) =>
  routingOf(model, result, listAt(result, 'pages'))

export const fetchRouting = async (
  client: {fetch: (query: string) => Promise<unknown>},
  model: Model,
) => routingFrom(await client.fetch(routingQuery(model)), model)

/** From documents in hand, among which the settings and their pages are. */
export const routingAmong = (documents: {_id: string}[], model: Model) =>
  routingOf(
    model,
    documents.find(({_id}) => _id === SINGLETON_IDS.siteStructure),
    documents,
  )
