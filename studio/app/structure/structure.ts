import {map, combineLatest} from 'rxjs'
import type {StructureBuilder, StructureResolver} from 'sanity/structure'
import type {Languages} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {iconOf} from '../config/icons.tsx'
import {seesInbox, needsReview} from '../config/roles.ts'
import type {LanguageFeed} from '../languages/site-languages.tsx'
import {booking} from './booking.ts'
import {forms} from './forms.ts'
import {byLanguage, labels} from './languages.ts'
import {allPages, pagesByKind} from './pages.ts'
import {redirects, scheduled, unpublished, review} from './publishing.ts'
import {type ReviewFeed} from '../review/reviews.tsx'

// The item takes the document's id, which is how search results and links find their way to it.
const singleton = (S: StructureBuilder, type: keyof typeof SINGLETON_IDS, title: string) =>
  S.listItem()
    .id(SINGLETON_IDS[type])
    .title(title)
    .schemaType(type)
    .child(S.document().schemaType(type).documentId(SINGLETON_IDS[type]).title(title))

const blog = (S: StructureBuilder) =>
  S.listItem()
    .title('Blog')
    .icon(iconOf('newspaper'))
    .child(
      S.list()
        .title('Blog')
        .items([
          S.documentTypeListItem('post').title('Posts'),
          S.documentTypeListItem('author').title('Authors'),
          S.documentTypeListItem('category').title('Categories'),
        ]),
    )

const collections = (S: StructureBuilder, model: Model) =>
  [...model.collections.values()].map(({name, plural}) =>
    S.documentTypeListItem(name).title(plural).child(S.documentTypeList(name).title(plural)),
  )

const content = (S: StructureBuilder, model: Model, languages: Languages, hasReviews: boolean) =>
  S.list()
    .title('Content')
    .items([
      allPages(S),
      pagesByKind(S, model),
      blog(S),
      ...collections(S, model),
      S.divider(),
      S.documentTypeListItem('sharedSection').title('Shared sections'),
      S.documentTypeListItem('testimonial').title('Testimonials'),
      forms(S),
      ...byLanguage(S, model, languages),
      S.divider(),
      ...(hasReviews || needsReview(S.context.currentUser) ? [review(S)] : []),
      unpublished(S, model),
      scheduled(S),
      redirects(S),
      S.divider(),
      singleton(S, 'navigation', 'Navigation'),
      singleton(S, 'siteSettings', 'Site settings'),
      singleton(S, 'siteStructure', 'Kinds and addresses'),
      singleton(S, 'formSettings', 'Forms and mail'),
      labels(S, languages),
      booking(S),
      ...(seesInbox(S.context.currentUser)
        ? [singleton(S, 'inboxSettings', 'Notifications and meeting link')]
        : []),
    ])

export const structureOf =
  (model: Model, feed: LanguageFeed, reviews: ReviewFeed): StructureResolver =>
  (S) =>
    combineLatest([feed.known, reviews.isInUse]).pipe(map((known) => content(S, model, ...known)))
