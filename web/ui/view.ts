// What the server hands to the React app. The preview and the live lists fetch it as JSON.
import type {PickerSetup} from '../../schemas/booking/picker.ts'
import type {navigation} from '../../schemas/documents/navigation.ts'
import type {page} from '../../schemas/documents/page.ts'
import type {post} from '../../schemas/documents/post.ts'
import type {siteSettings} from '../../schemas/documents/site-settings.ts'
import type {FieldErrors, FormValues, Sequel} from '../../schemas/forms/spec.ts'
import type {Booking, Subscriber} from '../../schemas/inbox/documents.ts'
import type {Section} from '../../schemas/sections/registry.ts'
import type {Theme} from '../../schemas/theme/theme.ts'
import type {Resolved} from '../../schemas/values/infer.ts'
import type {Link, ListedEntry, ListedPost, Picture} from '../../schemas/values/resolved.ts'
import type {Reading} from './language/reading.ts'

export type Settings = Resolved<typeof siteSettings> & {theme: Theme}
export type Navigation = Resolved<typeof navigation>

export interface Announcement {
  /** What a browser remembers once it is closed. */
  id: string
  text: string
  link?: Link
  /** Its language, if that is not the reader's. */
  writtenIn?: string
}

/** An address in one of the site's languages. */
export interface Alternate {
  language: string
  href: string
}

export interface LanguageLink extends Alternate {
  /** In that language: Français. */
  name: string
}

export interface Site extends Pick<
  Settings,
  'company' | 'logo' | 'theme' | 'email' | 'phone' | 'social' | 'footerNote' | 'languageLabel'
> {
  reading: Reading
  direction: 'ltr' | 'rtl'
  /** For a switcher: this page in each language or, where it has no translation, the home page. */
  languages: LanguageLink[]
  /** These three are in the reader's language. */
  home: string
  searchPath: string
  feedPath: string
  /** The language of the footer's note, if that is not the reader's. */
  footerNoteIn?: string
  favicon?: Picture
  phoneHref?: string
  announcement?: Announcement
  /** In the Studio's preview, the marks that lead from these facts to their fields. */
  edit?: Partial<Record<keyof Settings, string>>
  analyticsId?: string
  /** Set when the view holds drafts: for staff in the Studio, or for the holder of a link. */
  preview?: 'editable' | 'shared'
  cookiePolicy?: Link
  mapPosition?: {lat: number; lng: number}
  addressLines: string[]
  closedDays: string
  hours: string
  year: string
  navigation: Navigation
}

export interface Head {
  title: string
  description?: string
  keywords: string[]
  canonical?: string
  /** For `hreflang`. */
  alternates?: Alternate[]
  markdown?: string
  image?: string
  type: 'website' | 'article'
  siteName: string
  /** JSON-LD, already safe to stand in a `<script>`. */
  structuredData?: string
  noIndex: boolean
}

export interface PageRoute {
  type: 'page'
  _id: string
  path: string
  title: string
  /** The published pages above this one, outermost first. */
  parents: Link[]
  policy?: Resolved<typeof page>['policy']
  hideMenu?: boolean
  hideFooterLinks?: boolean
  sections: Section[]
}

export interface PostRoute extends Omit<ListedPost, '_type' | 'href' | 'author'> {
  type: 'post'
  /** The blog's own page. */
  index?: Link
  body: Resolved<typeof post>['body']
  author?: Resolved<typeof post>['author']
  /** That of an imported post, on a site that does not list its languages. */
  writtenIn?: string
  related: ListedPost[]
  ending: Section[]
}

export interface MissingPostRoute {
  type: 'missingPost'
  index?: Link
}

/** The page of one of a collection's documents. */
export interface EntryRoute {
  type: 'entry'
  _id: string
  path: string
  index?: Link
  document: ListedEntry
  related: ListedEntry[]
  sections: Section[]
  ending: Section[]
}

/** A text in parts, some of which are what a visitor searched for. */
export type Marked = {text: string; isMatch?: boolean}[]

export interface SearchResult {
  href: string
  title: Marked
  snippet: Marked
  /** A post's. */
  day?: string
}

export interface SearchRoute {
  type: 'search'
  text: string
  total: number
  page: number
  pages: number
  results: SearchResult[]
}

export interface NotFoundRoute {
  type: 'notFound'
  heading: string
  redirects: boolean
}

export interface BookingRoute {
  type: 'booking'
  status: Booking['status']
  startsAt: string
  when: string
  /** False for the standard consultation, which has words of its own. */
  isKind: boolean
  particulars: {label: string; value: string}[]
  canChange: boolean
  /** The page that takes bookings, once this one is over. */
  bookAgain?: string
  /** Left out once its kind is no longer offered. */
  picker?: PickerSetup
}

export interface SubscriptionRoute {
  type: 'subscription'
  status: Subscriber['status']
}

export type Route =
  | PageRoute
  | PostRoute
  | MissingPostRoute
  | EntryRoute
  | SearchRoute
  | NotFoundRoute
  | BookingRoute
  | SubscriptionRoute

/** A form that was posted as a whole page. With no `problem`, it was stored. */
export interface Submission extends Pick<Sequel, 'download'> {
  values: FormValues
  errors: FieldErrors
  problem?: string
}

export interface View {
  site: Site
  head: Head
  route: Route
  submission?: Submission
  /** Set on a public page of a site that keeps statistics. */
  counted?: 'page' | 'missing'
}

/** The reply at a view's address. `build` changes whenever the browser's code does. */
export type ViewReply = {build: string} & ({view: View} | {redirect: string})

export const VIEW_PREFIX = '/_view'
export const ROOT_ID = 'root'
/** The element that holds the view, in the Studio's preview alone. */
export const DATA_ID = 'pagewright-view'
export const ANNOUNCEMENT_ID = 'announcement-bar'
export const NOTICE_ID = 'island-notice'
