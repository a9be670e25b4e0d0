import {STORAGE} from '../../../../../schemas/rules/browser-storage.ts'
import {page, section} from '../../../builders/documents.ts'
import {picture} from '../../builders/picture.ts'
import {p, table} from '../../../builders/text.ts'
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
        title: 'What you ask us to remember',
        body: [
          p('Each of these is kept in browser storage, and only after you act. None is a cookie.'),
          table(
            'Browser storage',
            'Item | Purpose | Duration',
            `${STORAGE.consent} | Remembers whether you allowed or refused analytics | 1 year`,
            `${STORAGE.acceptance}* | Remembers which version of our terms you accepted, and when | Until you clear it`,
            `${STORAGE.unsent}* | Keeps what you have typed in a form until you send it or close the tab | Session`,
            `${STORAGE.announcement} | Remembers which announcement you closed | Until you clear it`,
          ),
        ],
      },
      {
        title: 'How you found us',
        body: [
          p(
            'We store nothing for this. If you send a message or request a consultation, the form adds the first page that you opened here, the site that sent you and any campaign named in the link. It reads them from this tab’s own history.',
          ),
          p(
            'Our own count of page views stores nothing in your browser either. It keeps daily totals only, and leaves you out if your browser sends Global Privacy Control or Do Not Track.',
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
          ),
        ],
      },
      {
        title: 'Cookies that we do not set',
        body: [
          p(
            'This site shows no ads, and keeps Google’s advertising features off. Other sites’ policies list Google cookies that last 1 minute, 24 hours or 3 months. You get none of those here. Only our own staff get cookies, to sign in and to stay out of our counts.',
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
