import {post} from '../../../../schemas/documents/post.ts'
import {addressIn, tagOf} from '../../../../schemas/languages/languages.ts'
import {listPageOf, prefixOf} from '../../../../schemas/model/routing.ts'
import {formatDay} from '../../../../schemas/rules/dates.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {SHARED} from '../../../../schemas/sections/registry.ts'
import type {Settings} from '../../../ui/view.ts'
import {resolveDocument} from '../resolve/documents.ts'
import {linkToPath} from '../resolve/links.ts'
import {livePathOf} from '../resolve/live-path.ts'
import {dayOfPost, findPosts, publishedAtOf} from '../resolve/posts.ts'
import {tokenOf, type Scope} from '../resolve/scope.ts'
import type {Found} from './head.ts'
import {resolveUnstored} from './page.ts'
import {findRedirect} from './redirects.ts'

export const RELATED = 3

/** The page that lists this type: the one that staff chose, or the one that is or was at its prefix. */
export async function indexOf(type: string, scope: Scope) {
  const {routing, locale} = scope
  const listing = listPageOf(type, routing, locale.language)
  const path = decodePath(listing?.path ?? prefixOf(type, routing))
  const languages = listing ? [listing.language] : [locale.language, routing.languages.original]
  for (const language of new Set(languages)) {
    const address = addressIn(language, path, routing.languages)
    const link = await linkToPath(address, scope)
    const moved = !link && (await findRedirect(address, scope))
    const found = moved ? await linkToPath(decodePath(moved), scope) : link
    if (found) return found
  }
  return undefined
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
  const day = dayOfPost(stored, scope)
  const named = tagOf(tokenOf(stored.language))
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
      writtenIn: named === scope.locale.language ? undefined : named,
      related,
      categories: names,
      day,
      date: formatDay(day, scope.locale.language),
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
