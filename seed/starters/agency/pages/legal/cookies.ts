import {page, section} from '../../builders/documents.ts'
import {picture} from '../../builders/picture.ts'
import {p, table} from '../../builders/text.ts'
import {POLICY_DATES} from './policy-dates.ts'

export const cookies = page(
  '/cookies',
  {
    title: 'Cookie Policy',
    menuLabel: 'Cookies',
    kind: 'legal',
    order: 3,
    policy: POLICY_DATES,
    summary: 'What this site keeps in your browser, for how long, and how to say no.',
    seo: {
      description:
        'This site sets no cookies until you allow analytics. See each cookie and stored item, what it does and how long it lasts, and change your choice.',
      keywords: ['cookie policy', 'analytics cookies', 'cookie consent', 'browser storage'],
    },
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Cookie',
    highlight: 'Policy',
    intro: 'Everything this site keeps in your browser, and how long it stays there.',
    image: picture('cover-cookies.webp'),
  }),

  section('legalClauses', {
    summary:
      'You get no cookies until you allow analytics. The whole site works if you refuse, and you can change your mind at the bottom of this page.',
    items: [
      {
        title: 'Cookies and browser storage',
        body: [
          p(
            'A cookie is a small piece of text that a site saves in your browser, and that your browser sends back with later requests. Browser storage also saves text on your device, but does not send it anywhere by itself. We list both here.',
          ),
        ],
      },
      {
        title: 'Your preferences',
        body: [
          p(
            'These two items are kept in browser storage, so that we do not ask you the same thing on every page. Neither is a cookie.',
          ),
          table(
            'Preferences in browser storage',
            'Item | Purpose | Duration',
            'Analytics choice | Remembers whether you allowed or refused analytics | 1 year',
            'Terms acceptance | Remembers which version you accepted, and when | Until you clear it',
          ),
        ],
      },
      {
        title: 'How you found us',
        body: [
          p(
            'These are also kept in browser storage, and go when you close the tab. If you send a message or request a consultation, they are stored with your inquiry.',
          ),
          table(
            'Visit details in browser storage',
            'Item | Purpose | Duration',
            'Landing page | The first page you opened here | Session',
            'Referrer | The site that sent you | Session',
            'Campaign | The campaign named in the link you followed | Session',
          ),
        ],
      },
      {
        title: 'Analytics cookies',
        body: [
          p(
            'Google Analytics shows us which pages people read. It loads only after you consent, and may then set these cookies.',
          ),
          table(
            'Analytics cookies',
            'Cookie | Purpose | Duration',
            '_ga | Tells one browser from another | 2 years',
            '_ga_* | Groups page views into visits | 2 years',
            '_gid | Counts each day’s visitors | 24 hours',
            '_gat | Limits how often data is sent | 1 minute',
          ),
        ],
      },
      {
        title: 'Advertising cookies',
        body: [
          p(
            'This site shows no ads. Google sets one more cookie only while we are measuring an ad campaign of our own, and only if you have allowed analytics.',
          ),
          table(
            'Advertising cookies',
            'Cookie | Purpose | Duration',
            '_gcl_au | Shows whether an ad led to an inquiry | 3 months',
          ),
        ],
      },
      {
        title: 'Maps and other sites',
        body: [
          p(
            'Our map comes from OpenStreetMap and loads only when you click it. Until then, OpenStreetMap does not know you are here. Once you load the map or follow a link to another site, that site’s own policy applies.',
          ),
        ],
      },
      {
        title: 'Changing your mind',
        body: [
          p(
            'You can [allow or refuse analytics](#your-choice) below at any time. To remove everything listed here, clear this site’s data in your browser’s settings. We will then ask for your choice again.',
          ),
          p(
            'Our [Privacy Policy](/privacy) explains your rights. Send any questions to [{email}](mailto:{email}).',
          ),
        ],
      },
    ],
  }),

  section('cookieChoice', {
    tone: 'tinted',
    anchor: 'your-choice',
    heading: 'Your choice',
    highlight: 'about analytics',
    intro: 'It applies to this browser only, and is remembered for 1 year.',
  }),
)
