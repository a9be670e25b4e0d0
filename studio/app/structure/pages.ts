import type {StructureBuilder} from 'sanity/structure'
import {STARTERS} from '../../../schemas/publishing/starters.ts'
import type {PageKind} from '../../../schemas/rules/paths.ts'
import {iconOf} from '../config/icons.tsx'
import {API} from '../data/use-live-query.ts'

const BY_PATH = [{field: 'slug.current', direction: 'asc' as const}]

export const allPages = (S: StructureBuilder) =>
  S.documentTypeListItem('page')
    .title('Pages')
    .child(S.documentTypeList('page').title('Pages').defaultOrdering(BY_PATH))

function ofKind(S: StructureBuilder, kind: PageKind, title: string) {
  const starters = STARTERS.filter(({value}) => value.kind === kind).map(({id}) =>
    S.initialValueTemplateItem(id),
  )
  const list = S.documentList()
    .title(title)
    .schemaType('page')
    .apiVersion(API.apiVersion)
    .filter('_type == "page" && kind == $kind')
    .params({kind})
    .defaultOrdering(BY_PATH)
    .initialValueTemplates(starters)
  return S.listItem().id(kind).title(title).schemaType('page').child(list)
}

export const pagesByKind = (S: StructureBuilder) =>
  S.listItem()
    .title('By kind')
    .icon(iconOf('layers'))
    .child(
      S.list()
        .title('By kind')
        .items([
          ofKind(S, 'general', 'General'),
          ofKind(S, 'service', 'Services'),
          ofKind(S, 'industry', 'Industries'),
          ofKind(S, 'legal', 'Legal'),
        ]),
    )
