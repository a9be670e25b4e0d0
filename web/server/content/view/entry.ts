import type {Collection} from '../../../../schemas/collections/collection.ts'
import type {seo} from '../../../../schemas/objects/seo.ts'
import {stringAt, valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import type {Section} from '../../../../schemas/sections/registry.ts'
import type {Resolved} from '../../../../schemas/values/infer.ts'
import type {Settings} from '../../../ui/view.ts'
import {resolveFields} from '../resolve/containers.ts'
import {entryOf, resolveEntries, titleOf} from '../resolve/entries.ts'
import {valuesUnder} from '../resolve/entry-list.ts'
import {tokenOf, type Scope} from '../resolve/scope.ts'
import {inLanguage, withVersions} from '../resolve/versions.ts'
import {byCollection as index, filterKey} from '../source/indexes.ts'
import {endingOf, indexOf, RELATED} from './articles.ts'
import type {Found} from './head.ts'

/** What `collectionOf` adds to the fields of a document that has a page. */
interface PageFields {
  sections?: Section[]
  seo?: Resolved<typeof seo>
}

/** Others that are under one of its tabs. */
async function relatedTo(stored: UnknownRecord, collection: Collection, scope: Scope) {
  const {name, filterField: field} = collection
  if (!field) return []
  const values = [stored[field.name] ?? '']
    .flat()
    .flatMap((each) => valuesUnder(tokenOf(valueAt(each, '_ref') ?? each) ?? '', field, scope))
  const keys = (await withVersions(values, scope)).map((value) => filterKey(name, value))
  const list = inLanguage({index, keys, except: String(stored._id), count: RELATED}, scope)
  return resolveEntries(await scope.source.documents(list), scope)
}

/** The page of one of a collection's documents. */
export async function resolveEntryPage(
  collection: Collection,
  stored: UnknownRecord,
  settings: Settings,
  outer: Scope,
): Promise<Found | undefined> {
  const _id = String(stored._id)
  const scope = {...outer, at: _id, pageId: _id, documentType: collection.name}
  const fields = await resolveFields(collection.type, {...stored, title: titleOf(stored)}, scope)
  if (!fields) return undefined
  const {sections = [], seo}: PageFields = fields.resolved
  const own = collection.definition.fields.map(({name}) => [name, fields.resolved[name]])
  const document = entryOf(collection, stored, Object.fromEntries(own), scope)
  const [parent, related, ending] = await Promise.all([
    indexOf(collection.name, scope),
    relatedTo(stored, collection, scope),
    endingOf(settings, scope),
  ])
  const {title, href: path, summary, image} = document
  const dates = {
    published: stringAt(stored, '_createdAt'),
    modified: stringAt(stored, '_updatedAt'),
  }
  return {
    route: {
      type: 'entry',
      _id,
      path: path ?? '/',
      index: parent,
      document,
      related,
      sections,
      ending,
    },
    subject: {
      title,
      path,
      parents: parent ? [parent] : [],
      summary,
      image,
      seo,
      article: collection.isArticle ? {kind: 'Article', ...dates} : undefined,
    },
  }
}
