import {ICONS, isIconName} from '../../../../schemas/rules/icons.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {ListedPage} from '../../../../schemas/values/resolved.ts'
import {targetsOf, type Shape} from '../../../../schemas/values/shape.ts'
import {pictureOf} from './assets.ts'
import {resolveFields} from './containers.ts'
import {resolveEntry} from './entries.ts'
import {LINK_FIELDS} from './links.ts'
import {livePathOf} from './live-path.ts'
import {reject, tokenOf, type Resolver, type Scope} from './scope.ts'
import {versionOf, writtenIn} from './versions.ts'

/** All that `listedPageOf` reads. */
export const LISTED_PAGE_FIELDS = [...LINK_FIELDS, 'summary', 'icon', 'image']

export async function listedPageOf(
  page: UnknownRecord,
  scope: Scope,
): Promise<ListedPage | undefined> {
  const href = livePathOf(page, scope)
  const [title, summary] = [stringAt(page, 'title'), stringAt(page, 'summary')]
  const icon = tokenOf(page.icon) ?? ''
  if (!href || !title) return undefined
  return {
    _id: String(page._id),
    href,
    title: fillPlaceholders(title, scope.facts),
    summary: summary && fillPlaceholders(summary, scope.facts),
    icon: isIconName(icon) ? ICONS[icon] : undefined,
    image: await pictureOf(
      page.image,
      {...scope, at: `${String(page._id)}.image`, documentType: 'page'},
      true,
    ),
  }
}

/** A document that another one shows, with its `href` if documents of its type have a page. */
async function resolveListed(document: UnknownRecord, outer: Scope) {
  const scope = {...outer, at: String(document._id), documentType: String(document._type)}
  if (document._type === 'page') return listedPageOf(document, scope)
  // It is resolved where it is placed, among that page's own sections.
  if (document._type === 'sharedSection') return {_id: document._id}
  const collection = scope.model.collections.get(scope.documentType)
  if (collection) return resolveEntry(collection, document, scope)
  const definition: Shape | undefined = scope.model.documentTypes.get(scope.documentType)
  if (!definition) return undefined
  const href = livePathOf(document, scope)
  if (!href && document._type === 'post') return undefined
  const fields = await resolveFields(definition, document, scope)
  return (
    fields && {
      ...fields.resolved,
      _id: document._id,
      href,
      sample: undefined,
      writtenIn: writtenIn(document, scope),
    }
  )
}

export const resolveReference: Resolver = async (shape, value, scope) => {
  const id = tokenOf(valueAt(value, '_ref'))
  if (!id) return reject(scope, 'is not a reference')
  const target = await versionOf(id, scope)
  if (!target) return undefined
  if (targetsOf(shape).includes(stringAt(target, '_type'))) return resolveListed(target, scope)
  return reject(scope, `points at "${id}", which is of another type`)
}

export async function resolveAll(documents: UnknownRecord[], scope: Scope) {
  const resolved = await Promise.all(documents.map((each) => resolveListed(each, scope)))
  return resolved.filter((each) => each !== undefined)
}
