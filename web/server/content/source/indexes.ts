import type {Collection} from '../../../../schemas/collections/collection.ts'
import {GROUP_TYPE, membersOf} from '../../../../schemas/languages/translations.ts'
import {hasAddress, homePathOf} from '../../../../schemas/model/routing.ts'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {listAt, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Index} from './outline.ts'

/** The key of the list that holds all of an index's documents, where it has one. */
export const ALL = ''

const createdAt = ({_createdAt}: UnknownRecord) => instantOf(_createdAt) || 0

const orderOf = ({order}: UnknownRecord) => (typeof order === 'number' ? order : Infinity)

/**
 * By decoded home path. Of rivals the same one always wins: a tidy slug before others, a page last,
 * and then the oldest.
 */
export const byPath: Index = (document, model) => {
  const encoded = homePathOf(document, model)
  if (!encoded) return undefined
  const path = decodePath(encoded)
  const prefix = model.prefixes.get(String(document._type))
  const isTidy = path === `${prefix}/${stringAt(document, 'slug', 'current')}`
  return {keys: [path, ALL], rank: [prefix ? Number(!isTidy) : 2, createdAt(document)]}
}

/** By each former path as it is stored, the last edited first. */
export const byFormerPath: Index = (document, model) => {
  const keys = listAt(document, 'formerPaths').filter((path) => typeof path === 'string')
  return keys.length > 0 && hasAddress(String(document._type), model)
    ? {keys, rank: [-instantOf(document._updatedAt) || 0]}
    : undefined
}

export const redirectsByAddress: Index = ({_type, from}) =>
  _type === 'redirect' && typeof from === 'string' ? {keys: [from], rank: []} : undefined

/** Those from an address with a query, by its path, the longest first. */
export const queryRedirectsByPath: Index = ({_type, from}) =>
  _type === 'redirect' && typeof from === 'string' && from.includes('?')
    ? {keys: [from.slice(0, from.indexOf('?'))], rank: [-from.length]}
    : undefined

export const pagesByKind: Index = (page, model) =>
  page._type === 'page' && homePathOf(page, model)
    ? {keys: [String(page.kind)], rank: [orderOf(page), stringAt(page, 'title') ?? '']}
    : undefined

export const menuPagesByKind: Index = (page, model) =>
  page.inMenus === false ? undefined : pagesByKind(page, model)

/** By each category's id, the newest first. A date that cannot be read keeps a post hidden. */
export const postsByCategory: Index = (post, model) => {
  if (post._type !== 'post' || !homePathOf(post, model)) return undefined
  const appearsAt = post.publishedAt ? instantOf(post.publishedAt) : undefined
  if (Number.isNaN(appearsAt)) return undefined
  const categories = listAt(post, 'categories').flatMap((each) => stringAt(each, '_ref') ?? [])
  return {keys: [ALL, ...categories], rank: [-(appearsAt ?? createdAt(post))], appearsAt}
}

/** The keys of `byCollection`, besides a collection's name for all of it. */
export const filterKey = (type: string, value: string) => `${type}=${value}`
export const namingKey = (type: string, id: string) => `${type}>${id}`

const idsIn = (value: unknown) => [value].flat().flatMap((each) => stringAt(each, '_ref') ?? [])

function rankOf(document: UnknownRecord, {orderBy, orderField, reverse}: Collection) {
  const type = orderField?.type
  const stored = document[orderBy]
  if (type === 'string') return stringAt(stored)?.toLowerCase() ?? '\uffff'
  const value = type === 'number' ? stored : instantOf(stored)
  return typeof value === 'number' && !Number.isNaN(value) ? value * (reverse ? -1 : 1) : Infinity
}

/** In each collection's order: whole, by the values of its filter, and by the documents that it names. */
export const byCollection: Index = (document, model) => {
  const collection = model.collections.get(String(document._type))
  if (!collection) return undefined
  const {name, definition, path, pagesAreOptional, filterBy} = collection
  if (path && !pagesAreOptional && !homePathOf(document, model)) return undefined
  const filtered = [filterBy && document[filterBy]]
    .flat()
    .flatMap((each) => stringAt(each) ?? stringAt(each, '_ref') ?? [])
  const named = definition.fields.flatMap((field) => idsIn(document[field.name]))
  return {
    keys: [
      name,
      ...(filtered.length > 0 ? filtered : ['']).map((value) => filterKey(name, value)),
      ...named.map((id) => namingKey(name, id)),
    ],
    rank: [rankOf(document, collection), createdAt(document)],
  }
}

export const categoriesByTitle: Index = (category) =>
  category._type === 'category'
    ? {keys: [ALL], rank: [stringAt(category, 'title')?.toLowerCase() ?? '']}
    : undefined

/** Another site's testimonials have other fields, and must not take the places of ones that show. */
export const newestTestimonials: Index = (document) =>
  document._type === 'testimonial' && stringAt(document, 'quote') && stringAt(document, 'name')
    ? {keys: [ALL], rank: [-createdAt(document)]}
    : undefined

/** The groups of translations, by each member's id. */
export const groupsByMember: Index = (group) =>
  group._type === GROUP_TYPE ? {keys: [ALL, ...membersOf(group)], rank: []} : undefined
