import {page, section} from '../../../builders/documents.ts'
import {picture} from '../../../builders/picture.ts'
import {bullets, h2, note, p, quote, table} from '../../../builders/text.ts'

export const sla = page(
  '/sla',
  {
    title: 'Service Level Agreement',
    menuLabel: 'SLA',
    kind: 'legal',
    order: 6,
    policy: {effective: '2025-01-01', updated: '2024-12-15', expires: '2025-07-31'},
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

  section('richText', {
    body: [
      note(
        'The short version',
        'Critical problems get an engineer within 30 minutes. We promise up to 99.99% uptime, and credit up to 25% of the month’s fee if we miss it.',
      ),

      h2('What this covers'),
      p(
        'This agreement applies to every website, app and AI agent that {company} hosts or maintains under a support plan. Where it differs from your contract on support, this page wins.',
      ),
      p(
        'It does not cover outages at services you contract directly, or changes made to the code by someone other than us.',
      ),

      h2('Response and resolution'),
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

      h2('Uptime commitment'),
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

      h2('Support hours'),
      p(
        'The support desk is open Monday to Friday, 9:00 AM to 5:00 PM EST. Premium and Enterprise plans include after-hours cover for P1 incidents.',
      ),
      quote('If your site is down, call {phone}. Do not wait for a reply to an email.'),

      h2('Scheduled maintenance'),
      p(
        'We give at least 48 hours’ notice and choose your quietest hours. Announced maintenance does not count as downtime.',
      ),

      h2('Service credits'),
      p('If we miss the uptime in your plan, we credit part of that month’s fee:'),
      ...bullets(
        '**5%** for a shortfall under 0.1%',
        '**10%** for a shortfall of 0.1% to 0.5%',
        '**15%** for a shortfall of 0.5% to 1.0%',
        '**25%** for a shortfall over 1.0%',
      ),
      p(
        'Claim within 30 days by writing to [{email}](mailto:{email}). Credits go against future invoices and are not paid in cash.',
      ),

      h2('Changes to this agreement'),
      p(
        'We give you 30 days’ notice by email before any change takes effect, with a plain summary of what is different.',
      ),
    ],
  }),
)
