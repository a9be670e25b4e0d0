import {siteSettings} from '../../../schemas/documents/site-settings.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {SAMPLE_COMPANY} from '../../../schemas/rules/sample-company.ts'
import {document} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from './builders/picture.ts'

export const settings = document(siteSettings, SINGLETON_IDS.siteSettings, {
  sample: true,
  company: SAMPLE_COMPANY.name,
  logo: {asset: picture('mark.svg').asset},
  preset: 'fern',
  email: 'hello@example.com',
  phone: '+1 (207) 555-0142',
  address: {
    street: SAMPLE_COMPANY.street,
    city: 'Portland',
    region: 'ME',
    postalCode: '04101',
    country: 'US',
  },
  mapPosition: {lat: SAMPLE_COMPANY.lat, lng: -70.2568},
  hours: {
    days: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'],
    opens: '9:00 AM',
    closes: '5:00 PM',
  },
  timeZone: 'America/New_York',
  social: [
    link('LinkedIn', 'https://example.com/linkedin'),
    link('Instagram', 'https://example.com/instagram'),
    link('Facebook', 'https://example.com/facebook'),
    link('X', 'https://example.com/x'),
  ],
  footerNote: 'Effective from 01/01/2025 to 07/31/2025.',
  articleEnding: {_ref: 'shared-closing-invitation'},
  cookiePolicy: link('Cookie Policy', '/cookies'),
  languageLabel: 'English',
  description:
    '{company} designs and builds websites, apps, portals and AI agents, gets them found and keeps them running.',
  keywords: ['digital agency', 'web development', 'app development', 'AI agents', 'SEO'],
  foundingDate: '2020-01-01',
  founders: [{_ref: 'team-imani'}, {_ref: 'team-tomas'}],
  notFoundHeading: 'Oops! Page not found',
  notFoundRedirects: true,
  statistics: true,
})
