import {LONGEST_MENU} from '../../../../schemas/objects/page-list.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {
  NEWEST_TESTIMONIALS_QUERY,
  PAGES_OF_KIND_QUERY,
  TEAM_QUERY,
  WHOLE_LIST,
} from '../source/queries.ts'
import {resolveCaseStudyList, resolvePortfolio} from './case-studies.ts'
import {resolveArray} from './containers.ts'
import {resolvePostSearch} from './post-search.ts'
import {resolvePostList} from './posts.ts'
import {listedPageOf, resolveAll} from './references.ts'
import {tokenOf, type Resolver} from './scope.ts'

const pagesOfKind =
  (menu: boolean): Resolver =>
  async (_shape, value, scope) => {
    const kind = tokenOf(value)
    if (!kind) return []
    const limit = menu ? LONGEST_MENU : WHOLE_LIST
    const pages = await scope.source.documents(PAGES_OF_KIND_QUERY, {kind, menu, limit})
    const forMenu = (page: UnknownRecord) => ({
      ...page,
      title: stringAt(page, 'menuLabel') ?? page.title,
      image: undefined,
    })
    return pages.flatMap((page) => listedPageOf(menu ? forMenu(page) : page, scope) ?? [])
  }

/** The documents that an editor chose or, with none chosen, those that `query` finds. */
const chosenOr =
  (query: string): Resolver =>
  async (shape, value, scope) =>
    Array.isArray(value) && value.length > 0
      ? resolveArray(shape, value, scope)
      : resolveAll(await scope.source.documents(query), scope)

export const listResolvers: Record<string, Resolver> = {
  pageList: pagesOfKind(false),
  menuPageList: pagesOfKind(true),
  testimonialList: chosenOr(NEWEST_TESTIMONIALS_QUERY),
  teamList: chosenOr(TEAM_QUERY),
  caseStudyList: resolveCaseStudyList,
  portfolioList: resolvePortfolio,
  postList: resolvePostList,
  postSearch: resolvePostSearch,
}
