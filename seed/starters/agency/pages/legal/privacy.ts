import {page, section} from '../../../builders/documents.ts'
import {picture} from '../../builders/picture.ts'
import {bullets, h3, p, table} from '../../../builders/text.ts'
import {POLICY_DATES} from './policy-dates.ts'

export const privacy = page(
  '/privacy',
  {
    title: 'Privacy Policy',
    menuLabel: 'Privacy',
    kind: 'legal',
    order: 1,
    policy: POLICY_DATES,
    summary: 'What we learn about you, why we keep it and how to have it erased.',
    seo: {
      description:
        'What personal information this site collects, what we use it for, who else sees it, how long we keep it and how to get a copy or have it erased.',
      keywords: ['privacy policy', 'personal information', 'data protection', 'right to erasure'],
    },
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Privacy',
    highlight: 'Policy',
    intro: 'What we learn about you, why we keep it, and how to make us forget it.',
    image: picture('cover-privacy.webp'),
  }),

  section('legalClauses', {
    summary:
      'We keep what you send us so that we can answer you. Google Analytics stays off until you allow it. We never sell your information, and we will erase it if you ask.',
    items: [
      {
        title: 'Who we are',
        body: [
          p(
            '{company}, of {address}, runs this website and is responsible for the personal information described here. This policy covers visitors, people who write to us or book a consultation, and newsletter readers.',
          ),
          p(
            'When we handle a client’s customer data in a site, app or AI agent, we act on that client’s instructions, and the client’s own privacy policy applies.',
          ),
        ],
      },
      {
        title: 'What we collect',
        body: [
          h3('What you give us'),
          ...bullets(
            '**A message:** your name, email address, subject and what you write.',
            '**A consultation request:** your name, email address, project type and preferred date and time. A phone number, company name, budget and project details are optional.',
            '**A newsletter sign-up:** your email address and whether you confirmed it.',
          ),
          h3('What comes with your visit'),
          p(
            'If you send a message or request a consultation, we store with it the page you landed on, the site that referred you and any campaign named in the link. A request also holds your time zone, so that we can give you times in it.',
          ),
          p(
            'We count page views, messages and requests as daily totals: by page, referring site, campaign, language and size of screen. This uses no cookie, and the totals hold no IP address and nothing that tells you from anyone else. If your browser sends Global Privacy Control or Do Not Track, you are not counted.',
          ),
          p(
            'Like any web server, ours sees your IP address and browser type when you ask for a page. If you allow analytics, Google Analytics also records the pages you view, your kind of device and your approximate location.',
          ),
        ],
      },
      {
        title: 'How we use it',
        body: [
          table(
            'Purposes and legal grounds',
            'Purpose | Information | Legal ground',
            'Answering you and arranging a call | Your message or request | Steps you ask for before a contract',
            'Learning what brings inquiries | Landing page, referrer and campaign | Our legitimate interest',
            'Learning which pages are read | Daily totals | Our legitimate interest',
            'Sending the newsletter | Your email address | Your consent',
            'Measuring visits and ad campaigns | Analytics data | Your consent',
            'Stopping spam and abuse | IP address | Our legitimate interest',
          ),
          p(
            'Writing to us does not put you on a mailing list. The newsletter starts only after you follow the link in a confirmation email, and every issue has an unsubscribe link.',
          ),
        ],
      },
      {
        title: 'Cookies and browser storage',
        body: [
          p(
            'We set no cookies on a visitor’s device until they allow analytics. Your browser’s own storage keeps your analytics choice for 1 year, your acceptance of our terms if you give it, and what you have typed in a form until you send it or close the tab.',
          ),
          p(
            'Our [Cookie Policy](/cookies) lists each item and how long it lasts. You can [change your choice](/cookies#your-choice) there at any time.',
          ),
        ],
      },
      {
        title: 'Who else sees it',
        body: [
          p('We do not sell or rent personal information. We share it only with:'),
          ...bullets(
            '**Our hosting and email providers**, who store and deliver it for us under contract.',
            '**Google**, whose analytics code loads only after you consent.',
            '**OpenStreetMap**, which receives your IP address only if you click to load our map.',
            '**Courts and public authorities**, when the law requires it.',
            '**A buyer of our business**, who would be bound by this policy.',
          ),
        ],
      },
      {
        title: 'How long we keep it',
        body: [
          p(
            'We keep messages and consultation requests while we are talking with you or working for you, and afterward for as long as we need a record of what was agreed. We send the newsletter until you unsubscribe. Contracts and invoices are kept for as long as tax law requires.',
          ),
          p(
            'You do not have to wait. Ask, and our staff will erase your messages, requests and subscription.',
          ),
        ],
      },
      {
        title: 'How we protect it',
        body: [
          p(
            'What you send through our forms is never published, and only staff who have signed in can read it. No system is perfectly secure, so please do not put passwords, card numbers or health details in a message. If a breach affects your information, we will tell you and the relevant authorities without undue delay.',
          ),
        ],
      },
      {
        title: 'Your rights',
        body: [
          p('Wherever you live, you can ask us to:'),
          ...bullets(
            'Send you a copy of what we hold, in a format you can reuse.',
            'Correct anything that is wrong.',
            'Erase your information, apart from records that the law makes us keep.',
            'Stop or limit a use that you object to.',
          ),
          p(
            'Write to [{email}](mailto:{email}) from the address you gave us. We answer within 30 days, at no charge. You can also withdraw any consent at any time, or complain to your data protection authority or state attorney general.',
          ),
        ],
      },
      {
        title: 'International transfers',
        body: [
          p(
            'We are based in the United States, and your information is handled there, where privacy law may differ from yours. Where the law requires it, we use standard contractual clauses with the providers who receive it.',
          ),
        ],
      },
      {
        title: 'Children',
        body: [
          p(
            'Our services are for businesses and are not directed at anyone under 16. We do not knowingly collect information from children. If you think a child has sent us some, tell us and we will erase it.',
          ),
        ],
      },
      {
        title: 'Changes and contact',
        body: [
          p(
            'When this policy changes, we update the dates at the top of the page. If we want to use your information for a new purpose, we will tell you first, and ask where your consent is needed.',
          ),
          p(
            'For any privacy question, use our [contact page](/contact), call [{phone}](tel:{phone}) or write to {address}.',
          ),
        ],
      },
    ],
  }),
)
