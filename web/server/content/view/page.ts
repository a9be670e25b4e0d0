import {page} from '../../../../schemas/documents/page.ts'
import {pathOf} from '../../../../schemas/rules/paths.ts'
import {isRecord, listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {pageWordingOf} from '../../../../schemas/rules/search-text.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import type {PageRoute} from '../../../ui/view.ts'
import {linkTo} from '../resolve/links.ts'
import {resolveDocument} from '../resolve/documents.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Subject} from './head.ts'
import {PAGE_BY_ID_QUERY, PAGE_QUERY} from '../source/queries.ts'

const parentPathsOf = (path: string) =>
  [...path.matchAll(/(?!^)\//g)].map(({index}) => path.slice(0, index))

export async function resolvePage(stored: unknown, parents: Link[], scope: Scope) {
  // A draft may not have an address yet.
  const path = pathOf(stored) ?? (scope.preview && '/untitled')
  if (!isRecord(stored) || !path) return undefined
  // A page that has lost its title is still worth serving.
  const title = stringAt(stored, 'title') ?? path
  const resolved = await resolveDocument(page, {...stored, title}, scope)
  if (!resolved) return undefined
  const {sections = []} = resolved
  const route: PageRoute = {
    type: 'page',
    _id: String(stored._id),
    path,
    title: resolved.menuLabel ?? resolved.title,
    parents,
    policy: resolved.kind === 'legal' ? resolved.policy : undefined,
    sections,
  }
  const hero = sections.find((section) => section._type === 'hero')
  const subject: Subject = {
    title: resolved.title,
    path,
    parents,
    page: {kind: resolved.kind, purpose: resolved.purpose},
    ...pageWordingOf({...resolved, path}, hero),
    seo: resolved.seo,
  }
  return {route, subject}
}

export async function loadPage(path: string, scope: Scope) {
  const found = await scope.source.query(PAGE_QUERY, {path, parents: parentPathsOf(path)})
  const parents = listAt(found, 'parents').flatMap((parent) => linkTo(parent, scope) ?? [])
  return resolvePage(valueAt(found, 'page'), parents, scope)
}

export const loadPageById = async (id: string, scope: Scope) =>
  resolvePage(await scope.source.query(PAGE_BY_ID_QUERY, {id}), [], scope)
