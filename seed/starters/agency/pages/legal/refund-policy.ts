import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {growing, picture} from '../../builders/picture.ts'
import {bullets, p, table} from '../../../builders/text.ts'
import {POLICY_DATES} from './policy-dates.ts'

export const refundPolicy = page(
  '/refund-policy',
  {
    title: 'Refund Policy',
    menuLabel: 'Refund Policy',
    kind: 'legal',
    order: 5,
    policy: POLICY_DATES,
    summary: 'How much you get back if you cancel, and how soon.',
    seo: {
      description:
        'What we refund at each phase of a project, how to ask within 14 days, and how long the review and the payment take. Subscriptions are pro-rated.',
      keywords: ['refund policy', 'cancellation', 'refund eligibility', 'pro-rated subscription'],
    },
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Refund',
    highlight: 'Policy',
    intro: 'Plans change. Here is how much you get back if you cancel, and how soon.',
    image: picture('cover-refunds.webp'),
  }),

  section('legalClauses', {
    summary:
      'Cancel a project before work starts and you get everything back. After that, the refund depends on how far we have come. Ask within 14 days of canceling.',
    items: [
      {
        title: 'What this covers',
        body: [
          p(
            'This policy applies to fees paid to {company} for projects, paid consultations and subscriptions such as support plans. It is part of our [Terms of Service](/terms), and does not reduce any right that the law gives you.',
          ),
        ],
      },
      {
        title: 'Refund eligibility',
        body: [
          p(
            'Each figure is a share of the fees you have paid for that service. The phase is the one we are in on the day you cancel in writing.',
          ),
          table(
            'Refund eligibility by phase',
            'Service | Before work | Planning | Development | After delivery',
            'Web development | 100% | 75% | 25% | None',
            'App development | 100% | 75% | 25% | None',
            'AI services | 100% | 50% | None | None',
            'Paid consultation | 100% | None | None | None',
            'Subscription | Pro-rated | Pro-rated | Pro-rated | Pro-rated',
          ),
          p(
            'For a subscription, we refund the unused days of the period that you have paid for. For a service not listed here, your proposal says which row applies.',
          ),
        ],
      },
      {
        title: 'What the phases mean',
        body: [
          ...bullets(
            '**Before work:** we have not yet held the kickoff meeting or started preparing your consultation.',
            '**Planning:** from kickoff until you approve the plan.',
            '**Development:** from that approval until we deliver.',
            '**After delivery:** the work is live or has been handed over to you.',
          ),
        ],
      },
      {
        title: 'What we cannot refund',
        body: [
          p(
            'We cannot return money already paid to others on your behalf, such as for domains, licenses, advertising or AI model usage. Missed uptime earns a credit under our [Service Level Agreement](/sla) instead of a refund.',
          ),
        ],
      },
      {
        title: 'Deadlines',
        body: [
          p(
            'Send your request **within 14 days** of canceling, through our [contact page](/contact) or to [{email}](mailto:{email}). We review it in 3-5 business days. An approved refund is processed in 10-14 business days.',
          ),
        ],
      },
    ],
  }),

  section('process', {
    tone: 'tinted',
    eyebrow: 'Refund process',
    heading: 'Three steps',
    highlight: 'to your money',
    items: growing([
      {
        when: 'Within 14 days',
        title: 'You ask',
        text: 'Send us the project name, the invoice number and a line on why you are stopping.',
      },
      {
        when: '3-5 business days',
        title: 'We review',
        text: 'We confirm the phase and write back with the amount and how we worked it out.',
      },
      {
        when: '10-14 business days',
        title: 'We pay',
        text: 'The refund goes to the card or bank account that you paid from.',
      },
    ]),
  }),

  section('faq', {
    eyebrow: 'Questions',
    heading: 'Before you',
    highlight: 'decide to cancel',
    link: link('Ask about your project', '/contact'),
    items: [
      {
        question: 'Can you give me an example?',
        answer: [
          p(
            'Say you have paid $8,000 toward a website. Cancel during planning and you get $6,000 back. Cancel during development and you get $2,000.',
          ),
        ],
      },
      {
        question: 'Why is the refund smaller for AI services?',
        answer: [
          p(
            'Most of the effort comes early, when we study your conversations and prepare your data. None of that can be used for another client.',
          ),
        ],
      },
      {
        question: 'What if the finished work has a fault?',
        answer: [
          p(
            'We fix it. For ninety days after launch, anything that does not work as your proposal describes is repaired at no charge.',
          ),
        ],
      },
      {
        question: 'Do I pay if I cancel my first consultation?',
        answer: [
          p(
            'No. The first 30-minute call is free, so there is nothing to pay or refund. The table covers only further consulting that you have paid for.',
          ),
        ],
      },
      {
        question: 'What if I disagree with your decision?',
        answer: [
          p(
            'Reply and say why. One of our founders will review it again and answer you in writing.',
          ),
        ],
      },
    ],
  }),
)
