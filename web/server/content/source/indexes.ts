import {instantOf} from '../../../../schemas/rules/dates.ts'
import {decodePath, hasAddress, pathOf} from '../../../../schemas/rules/paths.ts'
import {listAt, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Index} from './outline.ts'

/** The key of the list that holds all of an index's documents, where it has one. */
export const ALL = ''

const createdAt = ({_createdAt}: UnknownRecord) => instantOf(_createdAt) || 0

const orderOf = ({order}: UnknownRecord) => (typeof order === 'number' ? order : Infinity)

/** By decoded path. Of rivals the same one always wins: a tidy slug before others, then the oldest. */
export const byPath: Index = (document) => {
  const encoded = pathOf(document)
  if (!encoded) return undefined
  const path = decodePath(encoded)
  const slug = stringAt(document, 'slug', 'current')
  const isTidy = document._type === 'page' || slug === path.slice(path.indexOf('/', 1) + 1)
  return {keys: [path, ALL], rank: [isTidy ? 0 : 1, createdAt(document)]}
}

/** By each former path as it is stored, the last edited first. */
export const byFormerPath: Index = (document) => {
  const keys = listAt(document, 'formerPaths').filter((path) => typeof path === 'string')
  return keys.length > 0 && hasAddress(String(document._type))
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

export const pagesByKind: Index = (page) =>
  page._type === 'page' && pathOf(page)
    ? {keys: [String(page.kind)], rank: [orderOf(page), stringAt(page, 'title') ?? '']}
    : undefined

export const menuPagesByKind: Index = (page) =>
  page.inMenus === false ? undefined : pagesByKind(page)

/** By each category's id, the newest first. A date that cannot be read keeps a post hidden. */
export const postsByCategory: Index = (post) => {
  if (post._type !== 'post' || !pathOf(post)) return undefined
  const appearsAt = post.publishedAt ? instantOf(post.publishedAt) : undefined
  if (Number.isNaN(appearsAt)) return undefined
  const categories = listAt(post, 'categories').flatMap((each) => stringAt(each, '_ref') ?? [])
  return {keys: [ALL, ...categories], rank: [-(appearsAt ?? createdAt(post))], appearsAt}
}

export const caseStudiesByCategory: Index = (study) =>
  study._type === 'caseStudy' && pathOf(study)
    ? {keys: [ALL, stringAt(study, 'category') ?? 'web'], rank: [orderOf(study), createdAt(study)]}
    : undefined

export const categoriesByTitle: Index = (category) =>
  category._type === 'category'
    ? {keys: [ALL], rank: [stringAt(category, 'title')?.toLowerCase() ?? '']}
    : undefined

export const team: Index = (member) =>
  member._type === 'teamMember'
    ? {keys: [ALL], rank: [orderOf(member), createdAt(member)]}
    : undefined

/** Another site's testimonials have other fields, and must not take the places of ones that show. */
export const newestTestimonials: Index = (document) =>
  document._type === 'testimonial' && stringAt(document, 'quote') && stringAt(document, 'name')
    ? {keys: [ALL], rank: [-createdAt(document)]}
    : undefined
