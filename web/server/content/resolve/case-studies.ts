import {WORK_CATEGORIES} from '../../../../schemas/documents/case-study.ts'
import {LONGEST_CHOSEN_LIST} from '../../../../schemas/objects/document-lists.ts'
import {listAt, valueAt} from '../../../../schemas/rules/records.ts'
import {CASE_STUDIES_QUERY, WORK_CATEGORIES_QUERY} from '../source/queries.ts'
import {limitOf} from './posts.ts'
import {resolveAll} from './references.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'

const UNDER_ALL = 9
const UNDER_A_TAB = 60

export const findCaseStudies = (category: string | undefined, limit: number, {source}: Scope) =>
  source.documents(CASE_STUDIES_QUERY, {category: category ?? null, limit})

export const resolveCaseStudyList: Resolver = async (_shape, value, scope) => {
  const category = tokenOf(valueAt(value, 'category'))
  const ids = listAt(value, 'chosen').flatMap(
    (reference) => tokenOf(valueAt(reference, '_ref')) ?? [],
  )
  const chosen = await Promise.all(ids.map(scope.source.document))
  const others = category
    ? await findCaseStudies(category, limitOf(value, LONGEST_CHOSEN_LIST), scope)
    : []
  const distinct = new Map(
    [...chosen, ...others].flatMap((each) =>
      each?._type === 'caseStudy' ? [[each._id, each]] : [],
    ),
  )
  return resolveAll([...distinct.values()], scope)
}

/** The tabs that have work under them, and the work under the one that the address asks for. */
export const resolvePortfolio: Resolver = async (_shape, _value, scope) => {
  const used = listAt(await scope.source.query(WORK_CATEGORIES_QUERY)).map(tokenOf)
  const categories = WORK_CATEGORIES.filter(({value}) => used.includes(value))
  const current = categories.find(({value}) => value === scope.params.asked('work'))?.value
  scope.params.settle({work: current})
  const shown = await resolveAll(
    await findCaseStudies(current, current ? UNDER_A_TAB : UNDER_ALL, scope),
    scope,
  )
  const tabs = categories.map((category) => ({...category, current: category.value === current}))
  return shown.length > 0
    ? {tabs: [{title: 'All Projects', current: !current}, ...tabs], shown}
    : undefined
}
