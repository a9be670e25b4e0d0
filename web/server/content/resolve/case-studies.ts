import {filedWith} from '../../../../schemas/model/routing.ts'
import {LONGEST_CHOSEN_LIST} from '../../../../schemas/objects/document-lists.ts'
import {FIRST_PROJECTS} from '../../../../schemas/rules/anchors.ts'
import {listAt, valueAt} from '../../../../schemas/rules/records.ts'
import {byCollection as index, filterKey, namingKey} from '../source/indexes.ts'
import {lengthOf} from '../source/questions.ts'
import {resolveEntries} from './entries.ts'
import {filtersOf, tabsOf} from './entry-list.ts'
import {limitOf} from './posts.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'
import {inLanguage, versionOf, withVersions} from './versions.ts'

const TYPE = 'caseStudy'

/** The tab that goes on where All Projects stops. */
const EVERY = 'all'

/** The work that names the page, in any of its languages. */
async function naming(scope: Scope) {
  const ids = await withVersions([scope.pageId ?? ''], scope)
  const keys = ids.map((id) => namingKey(TYPE, id))
  return inLanguage({index, keys, count: LONGEST_CHOSEN_LIST}, scope)
}

export const isNamedByWork = async (scope: Scope) =>
  (await scope.source.ask(lengthOf({...(await naming(scope)), count: 1}))) > 0

export const resolveCaseStudyList: Resolver = async (_shape, value, scope) => {
  const {source, routing} = scope
  const category = tokenOf(valueAt(value, 'category'))
  const ids = listAt(value, 'chosen').flatMap(
    (reference) => tokenOf(valueAt(reference, '_ref')) ?? [],
  )
  const chosen = await Promise.all(ids.map((id) => versionOf(id, scope)))
  const related = await source.documents(await naming(scope))
  const categories = category ? filedWith(category, routing) : []
  const takesAny = !category && ids.length + related.length === 0 && valueAt(value, 'limit')
  const others = await source.documents({
    ...inLanguage({index}, scope),
    keys: takesAny ? [TYPE] : categories.map((each) => filterKey(TYPE, each)),
    count: limitOf(value, LONGEST_CHOSEN_LIST),
  })
  const distinct = new Map(
    [...chosen, ...related, ...others].flatMap((each) =>
      each?._type === TYPE ? [[each._id, each]] : [],
    ),
  )
  return resolveEntries([...distinct.values()], scope)
}

/** The tabs that have work under them, and the work under the one that the address asks for. */
export const resolvePortfolio: Resolver = async (_shape, _value, scope) => {
  const collection = scope.model.collections.get(TYPE)
  const filters = collection ? await filtersOf(collection, scope) : []
  const asked = scope.params.asked('work')
  const chosen = filters.find(({value}) => value === asked)
  const isCut = !chosen && asked !== EVERY
  scope.params.settle({work: isCut ? undefined : asked})
  const count = isCut ? FIRST_PROJECTS + 1 : Infinity
  const found = await scope.source.documents(
    inLanguage({index, keys: chosen?.keys ?? [TYPE], count}, scope),
  )
  const shown = await resolveEntries(isCut ? found.slice(0, FIRST_PROJECTS) : found, scope)
  const tabs = tabsOf(filters, chosen)
  const rest = isCut && found.length > FIRST_PROJECTS ? EVERY : undefined
  return shown.length > 0
    ? {tabs: [{title: scope.locale.words.portfolio.all, current: !chosen}, ...tabs], shown, rest}
    : undefined
}
