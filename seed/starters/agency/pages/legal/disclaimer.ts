import {page, section} from '../../../builders/documents.ts'
import {picture} from '../../builders/picture.ts'
import {p} from '../../../builders/text.ts'
import {POLICY_DATES} from './policy-dates.ts'

export const disclaimer = page(
  '/disclaimer',
  {
    title: 'Disclaimer',
    menuLabel: 'Disclaimer',
    kind: 'legal',
    order: 4,
    policy: POLICY_DATES,
    summary: 'How far you can rely on the articles, figures and demos on this site.',
    seo: {
      description:
        'The limits of what this site tells you: articles are general information, past results are not guarantees, and AI demos are scripted samples.',
      keywords: ['disclaimer', 'no guarantee of results', 'AI limitations', 'external links'],
    },
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Website',
    highlight: 'Disclaimer',
    intro: 'How far you can rely on the articles, figures and demos that you find here.',
    image: picture('cover-disclaimer.webp'),
  }),

  section('legalClauses', {
    summary:
      'This site is general information. Another client’s result is not a forecast of yours, and AI can be wrong. What we promise you is in your signed proposal.',
    items: [
      {
        title: 'General information only',
        body: [
          p(
            '{company} publishes this site to describe its work and share what it has learned. We take care over it, but technology moves quickly, and a page that was right when written may now be out of date. Prices and schedules here are typical figures, not offers.',
          ),
        ],
      },
      {
        title: 'Not professional advice',
        body: [
          p(
            'Nothing here is legal, financial, tax or medical advice, and reading it does not make you our client. Where we mention rules such as HIPAA or accessibility standards, we are describing how we build software. Whether your business complies also depends on how you run it, so ask a qualified adviser.',
          ),
        ],
      },
      {
        title: 'Results and testimonials',
        body: [
          p(
            'Each case study and testimonial describes one client over one period. Your results will depend on your market, prices, competitors and staff. We do not guarantee any level of traffic, leads or revenue. Search engines decide their own rankings and app stores their own approvals, and nobody can promise you either.',
          ),
        ],
      },
      {
        title: 'AI agents and demos',
        body: [
          p(
            'The demo conversations on this site are scripted samples. They do not involve real customers, and playing one does not book or buy anything.',
          ),
          p(
            'A live agent can misunderstand a question or state something false with confidence. A person should review any decision that affects someone’s health, money or legal rights.',
          ),
        ],
      },
      {
        title: 'Other sites and trademarks',
        body: [
          p(
            'We link to other sites when they are useful. We do not control them and are not responsible for their content or their handling of your data. Product and company names belong to their owners. Naming a tool does not mean that its maker endorses us.',
          ),
        ],
      },
      {
        title: 'Availability and liability',
        body: [
          p(
            'This site is provided as is, and may sometimes be unavailable. As far as the law allows, we are not liable for losses that come from relying on it. Test any code or checklist from our articles on a copy of your system first.',
          ),
          p(
            'Paid work is covered by our [Terms of Service](/terms), which cap our liability at the fees paid in the preceding 6 months.',
          ),
        ],
      },
      {
        title: 'Corrections and questions',
        body: [
          p(
            'If you find a mistake, tell us through our [contact page](/contact) or at [{email}](mailto:{email}), and we will check it and correct the page. We may revise this disclaimer too. The dates at the top show when we last did.',
          ),
        ],
      },
    ],
  }),
)
