import {page} from '../../../../schemas/documents/page.ts'
import {addressIn, placeOf} from '../../../../schemas/languages/languages.ts'
import {kindOf, pathOf} from '../../../../schemas/model/routing.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {isRecord, stringAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {pageWordingOf} from '../../../../schemas/rules/search-text.ts'
import type {Section} from '../../../../schemas/sections/registry.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import type {PageRoute} from '../../../ui/view.ts'
import {isNamedByWork} from '../resolve/case-studies.ts'
import {resolveDocument} from '../resolve/documents.ts'
import {linkToPath} from '../resolve/links.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Subject} from './head.ts'

const parentPathsOf = (path: string) =>
  [...path.matchAll(/(?!^)\//g)].map(({index}) => path.slice(0, index))

const PLACE = {type: 'object', fields: [{name: 'sections', type: 'sections'}]} as const

/** Sections that no document stores. Nothing in them can be clicked to edit, but for what they show. */
export const resolveUnstored = async (sections: UnknownRecord[], scope: Scope) =>
  (await resolveDocument(PLACE, {sections}, {...scope, at: ''}))?.sections ?? []

const relatedWork = ({locale: {words}}: Scope) => ({
  _key: 'related-work',
  _type: 'projects',
  heading: words.caseStudy.related,
  highlight: words.caseStudy.relatedHighlight,
})

/** A page that a case study names shows it, above its closing actions, even with no section for that. */
async function withRelatedWork(sections: Section[], scope: Scope) {
  const showsWork = sections.some(({_type}) => _type === 'projects')
  if (showsWork || !(await isNamedByWork(scope))) return sections
  const isAction = ({_type}: Section) => scope.model.sections.get(_type)?.group === 'Actions'
  const at = Math.max(1, sections.findLastIndex((section) => !isAction(section)) + 1)
  return sections.toSpliced(at, 0, ...(await resolveUnstored([relatedWork(scope)], scope)))
}

export async function resolvePage(stored: unknown, parents: Link[], outer: Scope) {
  const scope = {...outer, pageId: stringAt(stored, '_id')}
  // A draft may not have an address yet.
  const path = pathOf(stored, scope.routing) ?? (scope.preview && '/untitled')
  if (!isRecord(stored) || !path) return undefined
  // A page that has lost its title is still worth serving.
  const title = stringAt(stored, 'title') ?? path
  const resolved = await resolveDocument(page, {...stored, title}, scope)
  if (!resolved) return undefined
  const sections = await withRelatedWork(resolved.sections ?? [], scope)
  const route: PageRoute = {
    type: 'page',
    _id: String(stored._id),
    path,
    title: resolved.menuLabel ?? resolved.title,
    parents,
    policy: resolved.kind === 'legal' ? resolved.policy : undefined,
    hideMenu: resolved.hideMenu || undefined,
    hideFooterLinks: resolved.hideFooterLinks || undefined,
    sections,
  }
  const hero = sections.find((section) => section._type === 'hero')
  const subject: Subject = {
    title: resolved.title,
    path,
    parents,
    page: {describes: kindOf(resolved, scope.routing)?.describes, purpose: resolved.purpose},
    ...pageWordingOf({...resolved, path: resolved.slug.current}, hero),
    seo: resolved.seo,
  }
  return {route, subject}
}

/** Links to the pages above a path, the highest first. */
export async function parentsOf(address: string, scope: Scope) {
  const {languages} = scope.routing
  const {language, path} = placeOf(decodePath(address), languages)
  const links = await Promise.all(
    parentPathsOf(path).map((each) => linkToPath(addressIn(language, each, languages), scope)),
  )
  return links.filter((link) => link !== undefined)
}

export async function loadPageById(id: string, scope: Scope) {
  const stored = await scope.source.whole(id)
  return stored?._type === 'page' ? resolvePage(stored, [], scope) : undefined
}
