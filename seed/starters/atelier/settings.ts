import {siteSettings} from '../../../schemas/documents/site-settings.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {SAMPLE_WORKSHOP} from '../../../schemas/rules/sample-company.ts'
import {document} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from './picture.ts'
import {invitation} from './shared-sections.ts'

export const settings = document(siteSettings, SINGLETON_IDS.siteSettings, {
  sample: true,
  company: SAMPLE_WORKSHOP.name,
  logo: {asset: picture('mark.svg').asset},
  languages: {codes: ['en', 'fr']},
  preset: 'editorial',
  brandColor: '#8a4a2b',
  accentColor: '#e2d0b4',
  email: 'bonjour@example.com',
  phone: '+1 (450) 555-0163',
  address: {
    street: SAMPLE_WORKSHOP.street,
    city: 'Sutton',
    region: 'QC',
    postalCode: 'J0E 2K0',
    country: 'CA',
  },
  hours: {
    days: ['Wednesday', 'Thursday', 'Friday', 'Saturday'],
    opens: '10:00 AM',
    closes: '5:00 PM',
  },
  timeZone: 'America/Toronto',
  social: [link('Instagram', 'https://example.com/instagram')],
  announcement: 'We have a place for an apprentice potter.',
  announcementLink: link('Read more', '/workshop#work-with-us'),
  footerNote:
    'A sample site: the workshop, its people and its prices are made up. Its French is model-translated.',
  articleEnding: {_ref: invitation.document._id},
  description:
    '{company} makes solid wood furniture and stoneware by hand in the Eastern Townships of Quebec.',
  keywords: ['handmade furniture', 'stoneware', 'furniture commissions', 'Eastern Townships'],
  foundingDate: '2014-05-01',
  notFoundHeading: 'Nothing on this shelf',
  notFoundRedirects: false,
  statistics: true,
})
