import {setImmediate as letOthersRun} from 'node:timers/promises'
import {categoryValueOf} from '../../../../schemas/publishing/old-addresses.ts'
import {isRecord, stringAt} from '../../../../schemas/rules/records.ts'
import {search, searchable, type Searchable} from '../../../../schemas/rules/search.ts'
import type {PostSearch} from '../../../../schemas/values/resolved.ts'
import {categoriesByTitle} from '../source/indexes.ts'
import type {Row} from '../source/outline.ts'
import {wholeNumber} from '../source/params.ts'
import {keysInUse, lengthOf, rowsOf} from '../source/questions.ts'
import {findPosts, listPosts, postsIn} from './posts.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'
import {versionOf} from './versions.ts'

const POSTS_PER_PAGE = 9
const PREPARED_AT_ONCE = 500

type Category = Awaited<ReturnType<typeof loadCategories>>[number]

const CATEGORY_FIELDS = ['title', 'description']

/**
 * Those with a post that visitors can see, each under its name in the reader's language. The Studio's
 * preview shows them all.
 */
async function loadCategories(scope: Scope) {
  const {source, preview, locale, routing} = scope
  const all = await source.documents({index: categoriesByTitle, fields: CATEGORY_FIELDS})
  const ids = all.map(({_id}) => String(_id))
  const used = preview === 'editable' ? ids : await source.ask(keysInUse(postsIn([], scope), ids))
  const {isListed} = routing.languages
  const named = await Promise.all(
    all
      .filter(({_id}) => used.includes(String(_id)))
      .map(async (stored) => {
        const id = String(stored._id)
        const shown = isListed ? await versionOf(id, scope, CATEGORY_FIELDS) : stored
        const title = tokenOf(shown?.title)
        if (!title) return []
        const value = categoryValueOf(title)
        return {id, title, value, description: stringAt(shown, 'description')}
      }),
  )
  const found = named.flat()
  return isListed
    ? found.toSorted((a, b) => a.title.localeCompare(b.title, locale.language))
    : found
}

/** GROQ cannot ignore accents, so a search is done on these. They last until their post changes. */
async function prepareWords(rows: Row[]) {
  let prepared = 0
  for (const row of rows) {
    if (row.words) continue
    row.words = searchable([row.document.title, row.document.excerpt])
    if (++prepared % PREPARED_AT_ONCE === 0) await letOthersRun()
  }
}

/** The ids of the posts that hold the text: the best matches first, then the newest. */
async function idsMatching(text: string, among: string[], categories: Category[], scope: Scope) {
  const names = new Map<unknown, Searchable>(
    categories.map(({id, title}) => [id, searchable([title])]),
  )
  const list = postsIn(among, scope)
  const rows = await scope.source.ask((...state) => rowsOf(list, ...state))
  await prepareWords(rows)
  function textsOf({words, keys}: Row) {
    const texts = [words]
    for (const id of keys) texts.push(names.get(id))
    return texts
  }
  return search(rows, text, textsOf).map(({id}) => id)
}

export const resolvePostSearch: Resolver = async (_shape, _value, scope): Promise<PostSearch> => {
  const {params, source} = scope
  const asked = (name: string) => (params.asked('list') ? undefined : params.asked(name))
  const text = asked('q') ?? ''
  const categories = await loadCategories(scope)
  // An import may bring a second category of the same name. They share one button.
  const byValue = Map.groupBy(categories, ({value}) => value)
  const chosen = byValue.get(asked('category')?.toLowerCase() ?? '') ?? []
  const among = chosen.map(({id}) => id)
  const matches = text ? await idsMatching(text, among, categories, scope) : undefined
  const total = matches?.length ?? (await source.ask(lengthOf(postsIn(among, scope))))

  const pages = Math.max(1, Math.ceil(total / POSTS_PER_PAGE))
  const page = wholeNumber(asked('page'), 1, pages)
  const from = (page - 1) * POSTS_PER_PAGE
  const found = matches?.slice(from, from + POSTS_PER_PAGE).map((id) => source.document(id))
  const {posts} = found
    ? await listPosts((await Promise.all(found)).filter(isRecord), scope)
    : await findPosts({from, count: POSTS_PER_PAGE, categories: among}, scope)
  if (!params.asked('list'))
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
    tabs: [{title: scope.locale.words.lists.all, current: chosen.length === 0}, ...tabs],
  }
}
