import {LONGEST_CHOSEN_LIST} from '../../../../schemas/objects/document-lists.ts'
import {post} from '../../../../schemas/documents/post.ts'
import {dayIn} from '../../../../schemas/rules/dates.ts'
import {pathOf} from '../../../../schemas/rules/paths.ts'
import {
  isRecord,
  listAt,
  stringAt,
  valueAt,
  type UnknownRecord,
} from '../../../../schemas/rules/records.ts'
import type {ListedPost, PostSearch} from '../../../../schemas/values/resolved.ts'
import {
  CATEGORIES_QUERY,
  COUNTED_POSTS_QUERY,
  NEXT_POST_TIME_QUERY,
  POSTS_QUERY,
} from '../source/queries.ts'
import {resolveDocument} from './documents.ts'
import {instantOf, livePathOf} from './links.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'

const POSTS_PER_PAGE = 9

export const limitOf = (value: unknown, fallback: number) =>
  Math.min(
    LONGEST_CHOSEN_LIST,
    Math.max(1, Math.trunc(Number(valueAt(value, 'limit'))) || fallback),
  )

/** A post with no date of its own counts as published when it was created. */
export function publishedAtOf({publishedAt, _createdAt}: UnknownRecord): Date {
  const times = [publishedAt, _createdAt].map(instantOf)
  return new Date(times.find((time) => !Number.isNaN(time)) ?? 0)
}

export function dayOfPost(stored: UnknownRecord, {timeZone}: Scope) {
  const written = tokenOf(stored.publishedAt) ?? ''
  const instant = publishedAtOf(stored)
  // A bare date is that day in any zone.
  return instant.toISOString().slice(0, 10) === written ? written : dayIn(instant, timeZone)
}

async function listedPostOf(stored: UnknownRecord, scope: Scope): Promise<ListedPost[]> {
  const href = livePathOf(stored, scope)
  const resolved = href && (await resolveDocument(post, stored, scope))
  if (!resolved) return []
  const {title, excerpt, mainImage: image, author, categories} = resolved
  const names = categories.map((category) => category.title)
  return [
    {
      _id: String(stored._id),
      href,
      title,
      excerpt,
      image,
      day: dayOfPost(stored, scope),
      author: author?.name,
      categories: names,
    },
  ]
}

const ageOf = ({_createdAt, _id}: UnknownRecord) => `${String(_createdAt)} ${String(_id)}`

interface Wanted {
  from?: number
  count: number
  /** Ids. A post must be in one of them. */
  categories?: string[]
  /** In lower case. It must be in the title or the excerpt, or the post in one of `textCategories`. */
  text?: string
  textCategories?: string[]
  except?: string
  withTotal?: boolean
}

/** The newest posts whose time has come. What holds them goes stale when the next one's does. */
export async function findPosts({from = 0, count, withTotal, ...filter}: Wanted, scope: Scope) {
  const now = scope.timeline.now.toISOString()
  const params = {
    categories: [],
    text: '',
    textCategories: [],
    except: '',
    ...filter,
    now,
    from,
    to: from + count,
  }
  const [found, next] = await Promise.all([
    scope.source.query(withTotal ? COUNTED_POSTS_QUERY : POSTS_QUERY, params),
    scope.source.query(NEXT_POST_TIME_QUERY, {now}),
  ])
  scope.timeline.changesAt(instantOf(next))
  const all = listAt(found, 'posts').filter(isRecord)
  // Of two with one address, only the older is served there.
  const isShadowed = (each: UnknownRecord) =>
    all.some((other) => pathOf(other) === pathOf(each) && ageOf(other) < ageOf(each))
  const stored = all.filter((each) => !isShadowed(each))
  const posts = await Promise.all(stored.map((each) => listedPostOf(each, scope)))
  return {total: Number(valueAt(found, 'total')), posts: posts.flat(), stored}
}

export const resolvePostList: Resolver = async (_shape, value, scope) => {
  const category = tokenOf(valueAt(value, 'category', '_ref'))
  return (
    await findPosts({count: limitOf(value, 3), categories: category ? [category] : []}, scope)
  ).posts
}

export const resolvePostSearch: Resolver = async (_shape, _value, scope): Promise<PostSearch> => {
  const {params} = scope
  const text = params.asked('q') ?? ''
  const categories = (await scope.source.documents(CATEGORIES_QUERY)).flatMap((stored) => {
    const title = tokenOf(stored.title)
    const id = String(stored._id)
    return title
      ? {
          id,
          title,
          value: title.toLowerCase().replace(/\s+/g, '-'),
          description: stringAt(stored, 'description'),
        }
      : []
  })
  // An import may bring a second category of the same name. They share one button.
  const byValue = Map.groupBy(categories, ({value}) => value)
  const chosen = byValue.get(params.asked('category')?.toLowerCase() ?? '') ?? []
  const filter = {
    count: POSTS_PER_PAGE,
    withTotal: true,
    text: text.toLowerCase(),
    categories: chosen.map(({id}) => id),
    textCategories: categories
      .filter(({title}) => title.toLowerCase().includes(text.toLowerCase()))
      .map(({id}) => id),
  }

  const wanted = Math.max(1, Math.min(1e6, Math.trunc(Number(params.asked('page'))) || 1))
  const pageOf = (page: number) => findPosts({...filter, from: (page - 1) * POSTS_PER_PAGE}, scope)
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
