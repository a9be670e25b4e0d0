import {page} from '../../../../schemas/documents/page.ts'
import {pathOf} from '../../../../schemas/rules/paths.ts'
import {isRecord, stringAt} from '../../../../schemas/rules/records.ts'
import {pageWordingOf} from '../../../../schemas/rules/search-text.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import type {PageRoute} from '../../../ui/view.ts'
import {linkToPath} from '../resolve/paths.ts'
import {resolveDocument} from '../resolve/documents.ts'
import type {Scope} from '../resolve/scope.ts'
import type {Subject} from './head.ts'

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

/** Links to the pages above a path, the highest first. */
export async function parentsOf(path: string, scope: Scope) {
  const links = await Promise.all(parentPathsOf(path).map((each) => linkToPath(each, scope)))
  return links.filter((link) => link !== undefined)
}

export async function loadPageById(id: string, scope: Scope) {
  const stored = await scope.source.whole(id)
  return stored?._type === 'page' ? resolvePage(stored, [], scope) : undefined
}
