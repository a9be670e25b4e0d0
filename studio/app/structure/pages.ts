import type {StructureBuilder} from 'sanity/structure'
import type {Model} from '../../../schemas/model/model.ts'
import {fetchRouting} from '../../../schemas/model/routing.ts'
import {IN_USE_QUERY, offered, type InUse, type PageKind} from '../../../schemas/rules/kinds.ts'
import {iconOf} from '../config/icons.tsx'
import {API} from '../data/use-live-query.ts'
import {OF_KIND} from '../publishing/publishing-plugin.tsx'

export const BY_PATH = [{field: 'slug.current', direction: 'asc' as const}]

export const allPages = (S: StructureBuilder) =>
  S.documentTypeListItem('page')
    .title('Pages')
    .child(S.documentTypeList('page').title('Pages').defaultOrdering(BY_PATH))

function ofKind(
  S: StructureBuilder,
  {value: kind, title: one, plural: title, describes = ''}: PageKind,
) {
  const starter = S.initialValueTemplateItem(OF_KIND, {kind, describes}).title(`${one} page`)
  const list = S.documentList()
    .title(title)
    .schemaType('page')
    .apiVersion(API.apiVersion)
    .filter('_type == "page" && kind == $kind')
    .params({kind})
    .defaultOrdering(BY_PATH)
    .initialValueTemplates([starter])
  return S.listItem().id(kind).title(title).schemaType('page').child(list)
}

export const pagesByKind = (S: StructureBuilder, model: Model) =>
  S.listItem()
    .title('By kind')
    .icon(iconOf('layers'))
    .child(async () => {
      const client = S.context.getClient(API).withConfig({perspective: 'raw'})
      const [{kinds}, inUse] = await Promise.all([
        fetchRouting(client, model),
        client.fetch<InUse>(IN_USE_QUERY),
      ])
      return S.list()
        .title('By kind')
        .items(offered(kinds, inUse.kinds).map((kind) => ofKind(S, kind)))
    })
