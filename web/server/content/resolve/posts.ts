import {homePathOf} from '../../../../schemas/model/routing.ts'
import {LONGEST_CHOSEN_LIST} from '../../../../schemas/objects/document-lists.ts'
import {post} from '../../../../schemas/documents/post.ts'
import {dayIn, formatDay, instantOf} from '../../../../schemas/rules/dates.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {ListedPost} from '../../../../schemas/values/resolved.ts'
import {postsByCategory} from '../source/indexes.ts'
import type {List} from '../source/questions.ts'
import {resolveDocument} from './documents.ts'
import {livePathOf} from './live-path.ts'
import {tokenOf, type Resolver, type Scope} from './scope.ts'
import {inLanguage, withVersions} from './versions.ts'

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
  const day = dayOfPost(stored, scope)
  return [
    {
      _id: String(stored._id),
      _type: 'post',
      href,
      title,
      excerpt,
      image,
      day,
      date: formatDay(day, scope.locale.language),
      author: author?.name,
      categories: names,
    },
  ]
}

const ageOf = ({_createdAt, _id}: UnknownRecord) => `${String(_createdAt)} ${String(_id)}`

export async function listPosts(all: UnknownRecord[], scope: Scope) {
  const homeOf = (each: UnknownRecord) => homePathOf(each, scope.model)
  // Of two with one address, only the older is served there.
  const isShadowed = (each: UnknownRecord) =>
    all.some((other) => homeOf(other) === homeOf(each) && ageOf(other) < ageOf(each))
  const stored = all.filter((each) => !isShadowed(each))
  const posts = await Promise.all(stored.map((each) => listedPostOf(each, scope)))
  return {posts: posts.flat(), stored}
}

/** The posts whose time has come, newest first: those in any of these categories or, with none, all. */
export const postsIn = (categories: string[], scope: Scope) =>
  inLanguage({index: postsByCategory, keys: categories.length > 0 ? categories : undefined}, scope)

interface Wanted extends Pick<List, 'from' | 'count' | 'except'> {
  /** Ids. */
  categories?: string[]
}

export async function findPosts({categories = [], ...part}: Wanted, scope: Scope) {
  const list = postsIn(await withVersions(categories, scope), scope)
  return listPosts(await scope.source.documents({...list, ...part}), scope)
}

export const resolvePostList: Resolver = async (_shape, value, scope) => {
  const category = tokenOf(valueAt(value, 'category', '_ref'))
  return (
    await findPosts({count: limitOf(value, 3), categories: category ? [category] : []}, scope)
  ).posts
}
