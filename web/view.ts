// What the server hands to the React app: as hydration data, and as JSON on later navigation.
import type {navigation} from '../schemas/documents/navigation.ts'
import type {page} from '../schemas/documents/page.ts'
import type {siteSettings} from '../schemas/documents/site-settings.ts'
import type {FieldErrors, FormValues} from '../schemas/forms/rules.ts'
import type {Booking, Subscriber} from '../schemas/inbox/documents.ts'
import type {Section} from '../schemas/sections/registry.ts'
import type {Resolved} from '../schemas/values/infer.ts'
import type {Link} from '../schemas/values/resolved.ts'

export type Settings = Resolved<typeof siteSettings>
export type Navigation = Resolved<typeof navigation>

export interface Site extends Pick<
  Settings,
  'company' | 'logo' | 'brandColor' | 'email' | 'phone' | 'social' | 'footerNote' | 'languageLabel'
> {
  addressLines: string[]
  hours: string
  year: string
  navigation: Navigation
}

export interface Head {
  title: string
  description?: string
  keywords: string[]
  canonical?: string
  image?: string
  noIndex: boolean
}

export interface PageRoute {
  type: 'page'
  _id: string
  title: string
  /** The published pages above this one, outermost first. */
  parents: Link[]
  policy?: Resolved<typeof page>['policy']
  sections: Section[]
}

export interface NotFoundRoute {
  type: 'notFound'
  heading: string
  redirects: boolean
}

export interface BookingRoute {
  type: 'booking'
  status: Booking['status']
  when: string
  canChange: boolean
  times: string[]
  zoneName: string
}

export interface SubscriptionRoute {
  type: 'subscription'
  status: Subscriber['status']
}

export type Route = PageRoute | NotFoundRoute | BookingRoute | SubscriptionRoute

/** A form that was posted as a whole page. With no `problem`, it was stored. */
export interface Submission {
  values: FormValues
  errors: FieldErrors
  problem?: string
}

export interface View {
  site: Site
  head: Head
  route: Route
  submission?: Submission
}

/** The reply at a view's address. `build` tells a long-open tab that its code is out of date. */
export type ViewReply = {build: string} & ({view: View} | {redirect: string})

export const VIEW_PREFIX = '/_view'
export const ROOT_ID = 'root'
export const DATA_ID = 'pagewright-view'
