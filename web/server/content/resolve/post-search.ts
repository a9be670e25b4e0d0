import {stringAt} from '../../../../schemas/rules/records.ts'
import {search, searchable, type Searchable} from '../../../../schemas/rules/search.ts'
import type {PostSearch} from '../../../../schemas/values/resolved.ts'
import type {IndexedPost} from '../source/post-index.ts'
import {CATEGORIES_QUERY} from '../source/queries.ts'
import {findPosts, listPosts} from './posts.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'

const POSTS_PER_PAGE = 9

type Category = Awaited<ReturnType<typeof loadCategories>>[number]

/** Those with a post that visitors can see. The Studio's preview shows them all. */
async function loadCategories(scope: Scope) {
  const posts = scope.preview === 'editable' ? undefined : await scope.searchablePosts()
  const isUsed = (id: unknown) =>
    posts?.some(
      ({categories, appearsAt}) => categories.includes(id) && scope.timeline.hasPassed(appearsAt),
    ) ?? true
  return (await scope.source.documents(CATEGORIES_QUERY)).flatMap((stored) => {
    const title = tokenOf(stored.title)
    if (!title || !isUsed(stored._id)) return []
    const value = title.toLowerCase().replace(/\s+/g, '-')
    return {id: String(stored._id), title, value, description: stringAt(stored, 'description')}
  })
}

/** The ids of the posts that hold the text: the best matches first, then the newest. */
async function idsMatching(text: string, among: string[], categories: Category[], scope: Scope) {
  const names = new Map<unknown, Searchable>(
    categories.map(({id, title}) => [id, searchable([title])]),
  )
  const wanted = (await scope.searchablePosts()).filter(
    (post) =>
      (among.length === 0 || among.some((id) => post.categories.includes(id))) &&
      scope.timeline.hasPassed(post.appearsAt),
  )
  const textsOf = (post: IndexedPost) => [post.texts, ...post.categories.map((id) => names.get(id))]
  return search(wanted, text, textsOf).map(({id}) => id)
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
