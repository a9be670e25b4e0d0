import type {StructureBuilder} from 'sanity/structure'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {iconOf} from '../config/icons.tsx'
import {API} from '../data/use-live-query.ts'
import {PasteRedirects} from '../publishing/paste-redirects.tsx'
import {Scheduled} from '../publishing/scheduled.tsx'
import {Queue} from '../review/queue.tsx'

export const unpublished = (S: StructureBuilder, {documentTypes}: Model) =>
  S.listItem()
    .title('Unpublished changes')
    .icon(iconOf('file-pen-line'))
    .child(
      S.documentList()
        .title('Unpublished changes')
        .apiVersion(API.apiVersion)
        // The list is fetched with drafts laid over their documents, and watched without.
        .filter('_type in $types && coalesce(_originalId, _id) in path("drafts.**")')
        .params({types: [...documentTypes.keys()].filter((type) => type !== GROUP_TYPE)})
        .defaultOrdering([{field: '_updatedAt', direction: 'desc'}])
        .initialValueTemplates([])
        .canHandleIntent(() => false),
    )

export const scheduled = (S: StructureBuilder) =>
  S.listItem()
    .title('Scheduled')
    .icon(iconOf('clock'))
    .child(S.component(Scheduled).id('scheduled'))

export const redirects = (S: StructureBuilder) =>
  S.listItem()
    .title('Redirects')
    .icon(iconOf('route'))
    .child(
      S.list()
        .title('Redirects')
        .items([
          S.documentTypeListItem('redirect').title('All redirects'),
          S.listItem()
            .title('Paste from a spreadsheet')
            .icon(iconOf('table'))
            .child(S.component(PasteRedirects).id('paste')),
        ]),
    )

export const review = (S: StructureBuilder) =>
  S.listItem().title('Review').icon(iconOf('user-check')).child(S.component(Queue).id('review'))
