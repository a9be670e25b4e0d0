import {page, section} from '../../../builders/documents.ts'
import {picture} from '../../builders/picture.ts'
import {h3, p, quote, table} from '../../../builders/text.ts'
import {POLICY_DATES} from './policy-dates.ts'

export const sla = page(
  '/sla',
  {
    title: 'Service Level Agreement',
    menuLabel: 'SLA',
    kind: 'legal',
    order: 6,
    policy: POLICY_DATES,
    summary: 'Our response times, uptime promises and service credits.',
    seo: {
      description:
        'Our support commitments: a 30-minute response to critical problems, uptime of 99.5% to 99.99% by plan, and credits of up to 25% if we fall short.',
      keywords: ['service level agreement', 'SLA', 'uptime', 'response times', 'service credits'],
    },
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Service Level',
    highlight: 'Agreement',
    intro:
      'How fast we respond, how much uptime we promise, and what you get back if we fall short.',
    image: picture('cover-leaves.webp'),
  }),

  section('legalClauses', {
    summary:
      'Critical problems get an engineer within 30 minutes. We promise up to 99.99% uptime, and credit up to 25% of the month’s fee if we miss it.',
    printLabel: 'Print SLA',
    items: [
      {
        title: 'What this covers',
        body: [
          p(
            'This agreement applies to every website, app and AI agent that {company} hosts or maintains under a support plan. It adds to our [Terms of Service](/terms). Where the two differ on support, this page wins.',
          ),
          p(
            'It does not cover outages at services you contract directly, or changes made to the code by someone other than us.',
          ),
        ],
      },
      {
        title: 'Response and resolution',
        body: [
          p(
            'We give each request a priority when it arrives. The clock starts when you report the problem or our monitoring spots it, **whichever comes first**.',
          ),
          table(
            'Response times',
            'Priority | Example | Response | Resolution',
            'P1 Critical | Site or checkout is down | 30 minutes | 4 hours',
            'P2 High | A key feature fails | 2 hours | 8 hours',
            'P3 Medium | A fault with a workaround | 4 hours | 24 hours',
            'P4 Low | A small visual change | 24 hours | Scheduled',
          ),
          p(
            'A response means that an engineer has started work and told you so. A resolution means that the service works again, even if a permanent fix follows later.',
          ),
        ],
      },
      {
        title: 'Uptime commitment',
        body: [
          p(
            'We check your service every minute from three regions and report the result each calendar month.',
          ),
          table(
            'Uptime',
            'Plan | Uptime | Most downtime in a month',
            'Standard | 99.5% | 3.7 hours',
            'Premium | 99.9% | 43 minutes',
            'Enterprise | 99.99% | 4.3 minutes',
          ),
        ],
      },
      {
        title: 'Support hours',
        body: [
          p(
            'The support desk is open Monday to Friday, 9:00 AM to 5:00 PM EST. Premium and Enterprise plans include after-hours cover for P1 incidents. For all other requests, the clock runs only while the desk is open.',
          ),
          quote('If your site is down, call {phone}. Do not wait for a reply to an email.'),
        ],
      },
      {
        title: 'Scheduled maintenance',
        body: [
          p(
            'We give at least 48 hours’ notice and choose your quietest hours. Announced maintenance does not count as downtime.',
          ),
        ],
      },
      {
        title: 'Service credits',
        body: [
          p(
            'If we miss the uptime in your plan, we credit part of that month’s fee. The shortfall is the promised uptime minus the measured uptime, so 99.6% on a Premium plan is a shortfall of 0.3%.',
          ),
          table(
            'Service credits',
            'Shortfall | Share of the monthly fee credited',
            'Under 0.1% | 5%',
            '0.1% to 0.5% | 10%',
            '0.5% to 1.0% | 15%',
            'Over 1.0% | 25%',
          ),
          p('A shortfall of exactly 0.5% earns the higher credit.'),
          h3('How to claim'),
          p(
            'Claim within 30 days of the end of that month by writing to [{email}](mailto:{email}). Credits go against future invoices and are not paid in cash.',
          ),
        ],
      },
      {
        title: 'Changes to this agreement',
        body: [
          p(
            'We give you 30 days’ notice by email before any change takes effect, with a plain summary of what is different. To ask about this agreement or move to another plan, use our [contact page](/contact).',
          ),
        ],
      },
    ],
  }),
)
