import {post} from '../../../../schemas/documents/post.ts'
import {prefixOf} from '../../../../schemas/model/routing.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {SHARED} from '../../../../schemas/sections/registry.ts'
import type {Settings} from '../../../ui/view.ts'
import {resolveDocument} from '../resolve/documents.ts'
import {livePathOf} from '../resolve/links.ts'
import {linkToPath} from '../resolve/paths.ts'
import {dayOfPost, findPosts, publishedAtOf} from '../resolve/posts.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Found} from './head.ts'
import {resolveUnstored} from './page.ts'
import {findRedirect} from './redirects.ts'

export const RELATED = 3

/** The page that lists this type: the one that staff chose, or the one that is or was at its prefix. */
export async function indexOf(type: string, scope: Scope) {
  const path = scope.routing.listPages.get(type)?.path ?? prefixOf(type, scope.routing)
  const link = await linkToPath(path, scope)
  const moved = !link && (await findRedirect(path, scope))
  return moved ? linkToPath(moved, scope) : link
}

export const endingOf = ({articleEnding}: Settings, scope: Scope) =>
  resolveUnstored(
    articleEnding ? [{_key: 'ending', _type: SHARED, _ref: articleEnding._id}] : [],
    scope,
  )

export async function resolvePost(
  stored: UnknownRecord,
  settings: Settings,
  scope: Scope,
): Promise<Found | undefined> {
  const resolved = await resolveDocument(post, stored, scope)
  if (!resolved) return undefined
  const _id = String(stored._id)
  const {title, excerpt, mainImage: image, body, author, categories, seo} = resolved
  const filter = {
    count: RELATED,
    except: _id,
    categories: categories.map((category) => category._id),
  }
  const related = categories.length > 0 ? (await findPosts(filter, scope)).posts : []
  const index = await indexOf('post', scope)
  const opening = body.find((block) => block._type === 'block')?.children.map(({text}) => text)
  const names = categories.map((category) => category.title)
  return {
    route: {
      type: 'post',
      ending: await endingOf(settings, scope),
      _id,
      index,
      title,
      excerpt,
      image,
      body,
      author,
      related,
      categories: names,
      day: dayOfPost(stored, scope),
    },
    subject: {
      title,
      path: livePathOf(stored, scope),
      parents: index ? [index] : [],
      summary: excerpt ?? opening?.join(''),
      image,
      seo: {noIndex: false, ...seo, keywords: [...(seo?.keywords ?? []), ...names]},
      article: {
        kind: 'BlogPosting',
        author: author?.name,
        published: publishedAtOf(stored).toISOString(),
        modified: stringAt(stored, '_updatedAt'),
      },
    },
  }
}
