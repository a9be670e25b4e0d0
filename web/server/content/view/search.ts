import {addressIn} from '../../../../schemas/languages/languages.ts'
import {SEARCH_PATH} from '../../../../schemas/rules/addresses.ts'
import {collapseSpace} from '../../../../schemas/rules/search-text.ts'
import type {SearchRoute} from '../../../ui/view.ts'
import {livePathOf} from '../resolve/live-path.ts'
import {documentAt} from '../resolve/paths.ts'
import {dayOfPost} from '../resolve/posts.ts'
import type {Scope} from '../resolve/scope.ts'
import type {SiteSearch} from '../search/site-search.ts'
import {wholeNumber} from '../source/params.ts'
import {findRedirect} from './redirects.ts'

const RESULTS_PER_PAGE = 10

export const searchPathOf = ({locale, routing}: Scope) =>
  addressIn(locale.language, SEARCH_PATH, routing.languages)

/** True if staff have a page, a redirect or a former address where the search would be. */
export async function isSearchDisplaced(scope: Scope) {
  const path = searchPathOf(scope)
  return Boolean(
    livePathOf(await documentAt(path, scope), scope) ?? (await findRedirect(path, scope)),
  )
}

export async function resolveSearch(search: SiteSearch, scope: Scope): Promise<SearchRoute> {
  const text = collapseSpace(scope.params.asked('q') ?? '')
  const {total, slice} = await search.find(text, scope.locale.language)
  const pages = Math.max(1, Math.ceil(total / RESULTS_PER_PAGE))
  const page = wholeNumber(scope.params.asked('page'), 1, pages)
  const results = await Promise.all(
    slice((page - 1) * RESULTS_PER_PAGE, page * RESULTS_PER_PAGE).map(async ({id, ...result}) => {
      const stored = await scope.source.document(id, ['publishedAt', '_createdAt'])
      return {...result, day: stored?._type === 'post' ? dayOfPost(stored, scope) : undefined}
    }),
  )
  return {type: 'search', text, total, page, pages, results}
}
