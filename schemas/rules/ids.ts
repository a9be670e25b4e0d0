/** Prefixed, so that an imported dataset's own `settings` or `navigation` cannot replace ours. */
export const SINGLETON_IDS = {
  siteSettings: 'pagewright-site-settings',
  navigation: 'pagewright-navigation',
  siteStructure: 'pagewright-site-structure',
  formSettings: 'pagewright-form-settings',
  bookingSettings: 'pagewright-booking-settings',
  inboxSettings: 'private.pagewright-inbox-settings',
} as const

export const HOME_ID = 'page-home'

/** An id with a dot is a draft, a version or private, and is never shown to visitors. */
export const isPublicId = (id: string) => !id.includes('.')

export const publishedIdOf = (id: string) => id.replace(/^(drafts|versions\.[^.]+)\./, '')
