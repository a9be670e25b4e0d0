import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import {search, searchable} from '../../../../schemas/rules/search.ts'
import type {PostSearch} from '../../../../schemas/values/resolved.ts'
import {CATEGORIES_QUERY} from '../source/queries.ts'
import {livePathOf} from './links.ts'
import {findPosts, listPosts, publishedAtOf} from './posts.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'

const POSTS_PER_PAGE = 9

type Category = Awaited<ReturnType<typeof loadCategories>>[number]

/** Those with a post that visitors can see. */
async function loadCategories({source, timeline}: Scope) {
  const found = await source.documents(CATEGORIES_QUERY, {now: timeline.now.toISOString()})
  return found.flatMap((stored) => {
    const title = tokenOf(stored.title)
    if (!title) return []
    const value = title.toLowerCase().replace(/\s+/g, '-')
    return {id: String(stored._id), title, value, description: stringAt(stored, 'description')}
  })
}

/** The ids of the posts that hold the text: the best matches first, then the newest. */
async function idsMatching(text: string, among: string[], categories: Category[], scope: Scope) {
  const index = await (scope.withShared?.((shared) => shared.postIndex()) ??
    scope.source.postIndex())
  const names = new Map<unknown, ReturnType<typeof searchable>>(
    categories.map(({id, title}) => [id, searchable([title])]),
  )
  const textsOf = ({stored, texts}: (typeof index)[number]) => [
    texts,
    ...listAt(stored, 'categories').flatMap((id) => names.get(id) ?? []),
  ]
  const isWanted = (ids: unknown[]) => among.length === 0 || among.some((id) => ids.includes(id))
  const asVisitor = {...scope, preview: undefined}
  const newestFirst = search(index, text, textsOf)
    .filter(({stored}) => isWanted(listAt(stored, 'categories')) && livePathOf(stored, asVisitor))
    .map((post) => ({...post, time: publishedAtOf(post.stored).getTime()}))
    .toSorted((a, b) => b.time - a.time)
  return search(newestFirst, text, textsOf).map(({stored}) => String(stored._id))
}

export const resolvePostSearch: Resolver = async (_shape, _value, scope): Promise<PostSearch> => {
  const {params, source} = scope
  const text = params.asked('q') ?? ''
  const categories = await loadCategories(scope)
  // An import may bring a second category of the same name. They share one button.
  const byValue = Map.groupBy(categories, ({value}) => value)
  const chosen = byValue.get(params.asked('category')?.toLowerCase() ?? '') ?? []
  const among = chosen.map(({id}) => id)
  const matches = text ? await idsMatching(text, among, categories, scope) : undefined

  async function pageOf(page: number) {
    const from = (page - 1) * POSTS_PER_PAGE
    if (!matches)
      return findPosts({from, count: POSTS_PER_PAGE, withTotal: true, categories: among}, scope)
    const found = await Promise.all(matches.slice(from, from + POSTS_PER_PAGE).map(source.document))
    const stored = found.filter((each) => each !== undefined)
    return {total: matches.length, ...(await listPosts(stored, scope))}
  }

  const wanted = Math.max(1, Math.min(1e6, Math.trunc(Number(params.asked('page'))) || 1))
  const first = await pageOf(wanted)
  const pages = Math.max(1, Math.ceil(first.total / POSTS_PER_PAGE))
  const page = Math.min(wanted, pages)
  const {total, posts} = page === wanted ? first : await pageOf(page)
  params.settle({q: text, category: chosen[0]?.value, page: page > 1 ? String(page) : undefined})
  const tabs = [...byValue].map(([value, same]) => ({
    value,
    title: same[0]?.title ?? value,
    current: same === chosen,
  }))
  return {
    text,
    page,
    pages,
    total,
    posts,
    description: chosen[0]?.description,
    tabs: [{title: 'All', current: chosen.length === 0}, ...tabs],
  }
}
