import {LONGEST_MENU} from '../../../../schemas/objects/page-list.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {byCollection, menuPagesByKind, newestTestimonials, pagesByKind} from '../source/indexes.ts'
import type {List} from '../source/questions.ts'
import {resolveCaseStudyList, resolvePortfolio} from './case-studies.ts'
import {resolveArray} from './containers.ts'
import {resolveEntryList} from './entry-list.ts'
import {resolvePostSearch} from './post-search.ts'
import {resolvePostList} from './posts.ts'
import {LISTED_PAGE_FIELDS, listedPageOf, resolveAll} from './references.ts'
import {tokenOf, type Resolver} from './scope.ts'
import {inLanguage} from './versions.ts'

const MENU = {
  index: menuPagesByKind,
  count: LONGEST_MENU,
  fields: LISTED_PAGE_FIELDS.filter((name) => name !== 'image'),
}

const pagesOfKind =
  (menu: boolean): Resolver =>
  async (_shape, value, scope) => {
    const kind = tokenOf(value)
    if (!kind) return []
    const list = menu ? MENU : {index: pagesByKind, fields: LISTED_PAGE_FIELDS}
    const pages = await scope.source.documents(inLanguage({...list, keys: [kind]}, scope))
    const listed = pages.map((page) => {
      const inMenu = menu && {title: stringAt(page, 'menuLabel') ?? page.title, image: undefined}
      return listedPageOf({...page, ...inMenu}, scope)
    })
    return (await Promise.all(listed)).filter((page) => page !== undefined)
  }

/** The documents that an editor chose or, with none chosen, those of `list`. */
const chosenOr =
  (list: List): Resolver =>
  async (shape, value, scope) =>
    Array.isArray(value) && value.length > 0
      ? resolveArray(shape, value, scope)
      : resolveAll(await scope.source.documents(inLanguage(list, scope)), scope)

export const listResolvers: Record<string, Resolver> = {
  pageList: pagesOfKind(false),
  menuPageList: pagesOfKind(true),
  testimonialList: chosenOr({index: newestTestimonials, count: 3}),
  teamList: chosenOr({index: byCollection, keys: ['teamMember']}),
  caseStudyList: resolveCaseStudyList,
  portfolioList: resolvePortfolio,
  entryList: resolveEntryList,
  postList: resolvePostList,
  postSearch: resolvePostSearch,
}
