import {caseStudy} from '../../../../schemas/documents/case-study.ts'
import {post} from '../../../../schemas/documents/post.ts'
import {decodePath, SLUG_PREFIXES} from '../../../../schemas/rules/paths.ts'
import {isRecord, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {SHARED} from '../../../../schemas/sections/registry.ts'
import type {Settings} from '../../../ui/view.ts'
import {findCaseStudies} from '../resolve/case-studies.ts'
import {resolveDocument} from '../resolve/documents.ts'
import {linkTo, livePathOf} from '../resolve/links.ts'
import {dayOfPost, findPosts, publishedAtOf} from '../resolve/posts.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Found} from './head.ts'
import {
  ARTICLE_QUERY,
  NEAR_SLUGS_QUERY,
  PARENT_QUERY,
  WHOLE_DOCUMENT_QUERY,
} from '../source/queries.ts'

const RELATED = 3

type ArticleType = keyof typeof SLUG_PREFIXES

export async function findArticle(type: ArticleType, path: string, scope: Scope) {
  const {source} = scope
  const slug = path.slice(SLUG_PREFIXES[type].length + 1)
  const isHere = (stored: UnknownRecord) => decodePath(livePathOf(stored, scope) ?? '') === path
  const exact = (await source.documents(ARTICLE_QUERY, {type, slug})).find(isHere)
  if (exact) return exact
  const [part = ''] = slug.split('/').slice(-1)
  const encoded = encodeURIComponent(part.toWellFormed()).toLowerCase()
  const params = {type, part, encoded, decomposed: part.normalize('NFD')}
  const near = (await source.documents(NEAR_SLUGS_QUERY, params)).find(isHere)
  const stored = near && (await source.query(WHOLE_DOCUMENT_QUERY, {id: near._id}))
  return isRecord(stored) ? stored : undefined
}

/** The page that lists articles of this type, if there is one. */
export const indexOf = async (type: ArticleType, scope: Scope) =>
  linkTo(await scope.source.query(PARENT_QUERY, {path: SLUG_PREFIXES[type]}), scope)

const PLACE = {type: 'object', fields: [{name: 'sections', type: 'sections'}]} as const

async function endingOf({articleEnding}: Settings, scope: Scope) {
  const sections = articleEnding ? [{_key: 'ending', _type: SHARED, _ref: articleEnding._id}] : []
  return (await resolveDocument(PLACE, {sections}, scope))?.sections ?? []
}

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

export async function resolveCaseStudy(
  stored: UnknownRecord,
  settings: Settings,
  scope: Scope,
): Promise<Found | undefined> {
  const resolved = await resolveDocument(caseStudy, stored, scope)
  if (!resolved) return undefined
  const {seo, formerPaths: _formerPaths, ...study} = resolved
  const siblings = await findCaseStudies(study.category, RELATED + 1, scope)
  const related = await Promise.all(
    siblings.map(async (sibling) => {
      const href = sibling._id !== stored._id && livePathOf(sibling, scope)
      const listed = href && (await resolveDocument(caseStudy, sibling, scope))
      return listed ? {...listed, _id: String(sibling._id), href} : []
    }),
  )
  const index = await indexOf('caseStudy', scope)
  return {
    route: {
      type: 'caseStudy',
      ending: await endingOf(settings, scope),
      _id: String(stored._id),
      index,
      study,
      related: related.flat().slice(0, RELATED),
    },
    subject: {
      title: study.title,
      path: livePathOf(stored, scope),
      parents: index ? [index] : [],
      summary: study.summary,
      image: study.image,
      seo,
      article: {
        kind: 'Article',
        published: stringAt(stored, '_createdAt'),
        modified: stringAt(stored, '_updatedAt'),
      },
    },
  }
}
