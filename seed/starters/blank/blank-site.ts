import {BOOKING_DEFAULTS} from '../../../schemas/booking/defaults.ts'
import {bookingSettings} from '../../../schemas/documents/booking-settings.ts'
import {navigation} from '../../../schemas/documents/navigation.ts'
import {siteSettings} from '../../../schemas/documents/site-settings.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {BLANK_COMPANY} from '../../../schemas/rules/sample-company.ts'
import {document, formSettings, structure, type SeedDocument} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {p} from '../builders/text.ts'
import {contact} from './contact.ts'
import {home} from './home.ts'
import {privacy} from './privacy.ts'

/** The least that a site needs. The launch checklist leads on from here. */
export const blankSite: SeedDocument[] = [
  document(siteSettings, SINGLETON_IDS.siteSettings, {
    company: BLANK_COMPANY,
    preset: 'neutral',
    email: 'hello@example.com',
    timeZone: 'UTC',
    notFoundHeading: 'Page not found',
    notFoundRedirects: false,
    statistics: true,
  }),
  document(navigation, SINGLETON_IDS.navigation, {
    button: link(undefined, '/contact'),
    footer: [
      {title: 'Pages', links: [link(undefined, '/'), link(undefined, '/contact')]},
      {title: 'Legal', pages: 'legal'},
    ],
  }),
  structure({}),
  formSettings({
    privacyNote: [p('See our [privacy policy](/privacy) for what we do with your details.')],
  }),
  document(bookingSettings, SINGLETON_IDS.bookingSettings, {
    ...BOOKING_DEFAULTS,
    autoConfirm: false,
  }),
  home,
  contact,
  privacy,
]
