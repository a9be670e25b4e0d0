import type {Collection} from '../../../../schemas/collections/collection.ts'
import {filedWith} from '../../../../schemas/model/routing.ts'
import {ENTRIES_PER_PAGE} from '../../../../schemas/objects/document-lists.ts'
import {listAt, nameOf, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {EntryList} from '../../../../schemas/values/resolved.ts'
import type {Shape} from '../../../../schemas/values/shape.ts'
import {byCollection as index, filterKey} from '../source/indexes.ts'
import {wholeNumber} from '../source/params.ts'
import {keysStarting, lengthOf} from '../source/questions.ts'
import {resolveEntries} from './entries.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'
import {inLanguage, versionOf} from './versions.ts'

const MOST_TABS = 24

/** A tab. Several stored values share one if they have the same name. */
export interface Filter {
  value: string
  title: string
  keys: string[]
}

function choicesFor(field: Shape, {routing}: Scope) {
  if (field.type === 'projectCategory') return routing.categories
  const list = [field, ...(field.of ?? [])].flatMap(({options}) => listAt(options, 'list'))
  return list.map((choice) => {
    const value = stringAt(choice, 'value') ?? String(choice)
    return {value, title: stringAt(choice, 'title') ?? value}
  })
}

/** The stored values of a filter that share a tab with this one. */
export const valuesUnder = (value: string, {type}: Shape, {routing}: Scope) =>
  type === 'projectCategory' ? filedWith(value, routing) : [value]

/** The values of a collection's filter that some document has. */
export async function filtersOf({name, filterField}: Collection, scope: Scope) {
  const field: Shape | undefined = filterField
  if (!field) return []
  const used = await scope.source.ask(
    keysStarting(inLanguage({index, keys: [name]}, scope), filterKey(name, '')),
  )
  const choices = choicesFor(field, scope)
  if (choices.length > 0) {
    return choices.flatMap(({value, title}): Filter[] => {
      const held = valuesUnder(value, field, scope).filter((each) => used.includes(each))
      return held.length > 0
        ? [{value, title, keys: held.map((each) => filterKey(name, each))}]
        : []
    })
  }
  const isReference = (field.of?.[0] ?? field).type === 'reference'
  const named = await Promise.all(
    used.filter(Boolean).map(async (stored) => {
      const target = isReference && (await versionOf(stored, scope, ['title', 'name']))
      const title = tokenOf(isReference ? nameOf(target) : stored)
      return title ? {title, key: filterKey(name, stored)} : []
    }),
  )
  return [...Map.groupBy(named.flat(), ({title}) => title.toLowerCase().replace(/\s+/g, '-'))]
    .map(([value, same]): Filter => ({
      value,
      title: same[0]?.title ?? value,
      keys: same.map(({key}) => key),
    }))
    .toSorted((a, b) => a.title.localeCompare(b.title, scope.locale.language))
    .slice(0, MOST_TABS)
}

export const tabsOf = (filters: Filter[], chosen: Filter | undefined) =>
  filters.map((each) => ({value: each.value, title: each.title, current: each === chosen}))

export const resolveEntryList: Resolver = async (_shape, value, scope) => {
  const {params, source, model} = scope
  const collection = model.collections.get(tokenOf(valueAt(value, 'collection')) ?? '')
  if (!collection) return undefined
  // A page may hold several lists, and the address says which one it is about.
  const isAsked = params.asked('list') === collection.name
  const asked = (name: string) => (isAsked ? params.asked(name) : undefined)
  const filters = valueAt(value, 'hideFilter') === true ? [] : await filtersOf(collection, scope)
  const chosen = filters.find((filter) => filter.value === asked('category'))
  const list = inLanguage({index, keys: chosen?.keys ?? [collection.name]}, scope)
  const total = await source.ask(lengthOf(list))
  if (total === 0) return undefined

  const count = wholeNumber(
    valueAt(value, 'perPage'),
    ENTRIES_PER_PAGE.usual,
    ENTRIES_PER_PAGE.most,
  )
  const pages = Math.ceil(total / count)
  const page = wholeNumber(asked('page'), 1, pages)
  if (chosen || page > 1)
    params.settle({
      list: collection.name,
      category: chosen?.value,
      page: page > 1 ? String(page) : undefined,
    })
  const stored = await source.documents({...list, from: (page - 1) * count, count})
  const tabs = tabsOf(filters, chosen)
  return {
    collection: collection.name,
    tabs: tabs.length > 1 ? [{title: scope.locale.words.lists.all, current: !chosen}, ...tabs] : [],
    page,
    pages,
    entries: await resolveEntries(stored, scope),
  } satisfies EntryList
}
