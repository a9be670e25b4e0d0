import {caseStudy} from '../../../../schemas/documents/case-study.ts'
import {post} from '../../../../schemas/documents/post.ts'
import {SLUG_PREFIXES} from '../../../../schemas/rules/paths.ts'
import {stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {SHARED} from '../../../../schemas/sections/registry.ts'
import type {Settings} from '../../../ui/view.ts'
import {findCaseStudies} from '../resolve/case-studies.ts'
import {resolveDocument} from '../resolve/documents.ts'
import {livePathOf} from '../resolve/links.ts'
import {linkToPath} from '../resolve/paths.ts'
import {dayOfPost, findPosts, publishedAtOf} from '../resolve/posts.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Found} from './head.ts'

const RELATED = 3

/** The page that lists articles of this type, if there is one. */
export const indexOf = (type: keyof typeof SLUG_PREFIXES, scope: Scope) =>
  linkToPath(SLUG_PREFIXES[type], scope)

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
