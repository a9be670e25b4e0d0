import {languagesOf} from '../../../../schemas/languages/languages.ts'
import {membersOf} from '../../../../schemas/languages/translations.ts'
import {
  LIST_PAGE_FIELDS,
  listPageIdsIn,
  routingOf,
  type Routing,
} from '../../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import type {Scope} from '../resolve/scope.ts'
import {groupsByMember} from '../source/indexes.ts'

export async function loadRouting({source, model}: Scope) {
  const [settings, structure] = await Promise.all([
    source.document(SINGLETON_IDS.siteSettings, ['languages']),
    source.document(SINGLETON_IDS.siteStructure),
  ])
  const chosen = listPageIdsIn(structure, model)
  const groups = languagesOf(settings, model.translatable).isListed
    ? await source.documents({index: groupsByMember, keys: chosen, fields: ['translations']})
    : []
  const ids = new Set([...chosen, ...groups.flatMap(membersOf)])
  const pages = await Promise.all([...ids].map((id) => source.document(id, LIST_PAGE_FIELDS)))
  return routingOf(model, [settings, structure, ...groups, ...pages])
}

/** With the names that a translation of the settings gives to project categories. */
export function withNames(routing: Routing, translation: unknown): Routing {
  const names = listAt(translation, 'projectCategories')
  const categories = routing.categories.map((category) => {
    const own = names.find((each) => valueAt(each, 'code') === category.value)
    return {...category, title: stringAt(own, 'title') ?? category.title}
  })
  return {...routing, categories}
}
