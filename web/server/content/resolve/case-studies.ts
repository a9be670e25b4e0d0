import {WORK_CATEGORIES} from '../../../../schemas/documents/case-study.ts'
import {LONGEST_CHOSEN_LIST} from '../../../../schemas/objects/document-lists.ts'
import {FIRST_PROJECTS} from '../../../../schemas/rules/anchors.ts'
import {listAt, valueAt} from '../../../../schemas/rules/records.ts'
import {ALL, caseStudiesByCategory as index} from '../source/indexes.ts'
import {keysInUse} from '../source/questions.ts'
import {limitOf} from './posts.ts'
import {resolveAll} from './references.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'

/** The tab that goes on where All Projects stops. */
const EVERY = 'all'

export const findCaseStudies = (category: string | undefined, count: number, {source}: Scope) =>
  source.documents({index, keys: [category ?? ALL], count})

export const resolveCaseStudyList: Resolver = async (_shape, value, scope) => {
  const category = tokenOf(valueAt(value, 'category'))
  const ids = listAt(value, 'chosen').flatMap(
    (reference) => tokenOf(valueAt(reference, '_ref')) ?? [],
  )
  const chosen = await Promise.all(ids.map((id) => scope.source.document(id)))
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
  const known = WORK_CATEGORIES.map(({value}) => value)
  const used = await scope.source.ask(keysInUse(index, known))
  const categories = WORK_CATEGORIES.filter(({value}) => used.includes(value))
  const asked = scope.params.asked('work')
  const current = categories.find(({value}) => value === asked)?.value
  const isCut = !current && asked !== EVERY
  scope.params.settle({work: isCut ? undefined : asked})
  const found = await findCaseStudies(current, isCut ? FIRST_PROJECTS + 1 : Infinity, scope)
  const shown = await resolveAll(isCut ? found.slice(0, FIRST_PROJECTS) : found, scope)
  const tabs = categories.map((category) => ({...category, current: category.value === current}))
  const rest = isCut && found.length > FIRST_PROJECTS ? EVERY : undefined
  return shown.length > 0
    ? {tabs: [{title: 'All Projects', current: !current}, ...tabs], shown, rest}
    : undefined
}
