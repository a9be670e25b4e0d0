import {page, section} from '../../../builders/documents.ts'
import {picture} from '../../builders/picture.ts'
import {bullets, h3, p} from '../../../builders/text.ts'
import {POLICY_DATES} from './policy-dates.ts'

export const terms = page(
  '/terms',
  {
    title: 'Terms of Service',
    menuLabel: 'Terms',
    kind: 'legal',
    order: 2,
    policy: POLICY_DATES,
    summary: 'The rules for using this site and for hiring us.',
    seo: {
      description:
        'The terms for using this website and hiring us: scope, payment, ownership, confidentiality, AI services, warranty, liability and ending a project.',
      keywords: [
        'terms of service',
        'terms and conditions',
        'payment terms',
        'intellectual property',
      ],
    },
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Terms',
    highlight: 'of Service',
    intro: 'What you can expect from us, and what we need from you in return.',
    image: picture('cover-terms.webp'),
  }),

  section('legalClauses', {
    summary:
      'We agree on the work and a fixed price in writing. You own what we make for you, and we fix faults free for ninety days. Late invoices carry interest, and our liability is capped at six months of fees.',
    collapsible: true,
    acceptLabel: 'I Accept These Terms',
    versions: [
      {version: '1.0', date: '2024-12-15', text: 'First published version.'},
      {version: '0.9', date: '2024-11-01', text: 'Draft, shared for comment.'},
    ],
    items: [
      {
        title: 'Agreeing to these terms',
        body: [
          p(
            'These terms are an agreement between you and {company}, of {address}. They apply when you use this website or hire us. If you act for a business, you confirm that you have the authority to bind it, and “you” means that business.',
          ),
          p(
            'Our services are not directed at anyone under 16, and you must be old enough to make a contract to hire us. If a proposal that we have both signed differs from these terms, the proposal wins.',
          ),
        ],
      },
      {
        title: 'Our services',
        body: [
          p(
            'We design and build websites, mobile apps, AI agents and custom software, and we provide search marketing, maintenance and support. Each project has a written proposal that sets out the scope, schedule and price.',
          ),
          p(
            'The first 30-minute consultation is free and commits neither of us to anything. Support plans are also covered by our [Service Level Agreement](/sla).',
          ),
        ],
      },
      {
        title: 'Using this website',
        body: [
          p('You may read, print and link to these pages. You may not:'),
          ...bullets(
            'Republish our text or pictures as your own.',
            'Send spam, malware or unlawful material through our forms.',
            'Book a consultation in someone else’s name without their permission.',
            'Try to reach data that is not yours, or disrupt the site for others.',
          ),
        ],
      },
      {
        title: 'What we need from you',
        body: [
          p(
            'You agree to name one person who can make decisions, and to give us content, account access and feedback by the dates in the proposal. If those arrive late, the launch date may move by the same amount.',
          ),
          p(
            'You confirm that you have the right to use everything you give us, including text, pictures and customer data.',
          ),
        ],
      },
      {
        title: 'Fees and payment',
        body: [
          h3('Prices'),
          p(
            'The price in your proposal is fixed for the scope it describes. Prices are in US dollars and exclude taxes and outside costs, such as hosting, app store fees and AI model usage, unless the proposal includes them.',
          ),
          h3('Late payment'),
          p(
            'Each invoice is due on the date it shows. Overdue amounts carry interest of **1.5% per month**, or the highest rate that the law allows if that is lower. We may pause work on an overdue account after warning you in writing.',
          ),
        ],
      },
      {
        title: 'Changes to a project',
        body: [
          p(
            'You can ask for a change at any time. Before we start on it, we tell you in writing what it does to the price and the schedule, and we wait for your approval. If we have underestimated the agreed work, that is not a change, and the cost is ours.',
          ),
        ],
      },
      {
        title: 'Who owns the work',
        body: [
          p(
            'You own the code, designs and content that we make for you. They are kept in accounts in your name from the first day. Ownership does not cancel any fees that you owe for them.',
          ),
          p(
            'We keep the general tools that we had before the project, and give you a permanent, free license to any that your work includes. Open-source parts stay under their own licenses. We show your project in our portfolio only with your permission.',
          ),
        ],
      },
      {
        title: 'Confidentiality and data',
        body: [
          p(
            'Each of us will keep the other’s private business information secret, and use it only for the project. This duty continues after the project ends. It does not cover information that is already public or that the law requires us to disclose.',
          ),
          p('Our [Privacy Policy](/privacy) explains how we handle personal information.'),
        ],
      },
      {
        title: 'AI and outside services',
        body: [
          p(
            'An AI agent can give a wrong or incomplete answer. We test each one with you and agree on when it must hand over to a person. You are responsible for supervising it after launch, and for giving your customers any notice that the law requires.',
          ),
          p(
            'Model providers, app stores and search engines set their own rules and prices. We do not control them and are not responsible for their decisions or outages.',
          ),
        ],
      },
      {
        title: 'Our warranty',
        body: [
          p(
            'We will work with reasonable skill and care. For ninety days after launch, we fix at no charge anything that does not work as the proposal describes. This does not cover new features or faults caused by someone else’s changes.',
          ),
          p(
            'As far as the law allows, we give no other warranty, express or implied, including of merchantability or fitness for a particular purpose. Our [Disclaimer](/disclaimer) also applies.',
          ),
        ],
      },
      {
        title: 'Limit of liability',
        body: [
          p(
            'Our total liability to you is capped at **the fees you paid us in the 6 months** before the event that led to the claim. Neither of us is liable for lost profits or indirect losses, or for delays caused by events beyond our reasonable control.',
          ),
          p(
            'Nothing here limits liability for fraud or willful misconduct, or any other liability that the law does not allow to be limited.',
          ),
        ],
      },
      {
        title: 'Ending the agreement',
        body: [
          p(
            'You may cancel by telling us in writing. Our [Refund Policy](/refund-policy) sets out what you get back. Either of us may end the agreement if the other seriously breaks it and does not put that right within 14 days of written notice.',
          ),
          p(
            'When the agreement ends, we hand over the work done so far and give up our access to your accounts. The clauses on payment, ownership, confidentiality and liability continue to apply.',
          ),
        ],
      },
      {
        title: 'Disputes, updates and contact',
        body: [
          p(
            'If we disagree, we will both try to settle it by talking first. Failing that, the law and courts of the state where our main office is located apply. If a court strikes out one clause, the rest still stand.',
          ),
          p(
            'We list each new version of these terms in the version history. A signed project stays under the version in force when it was signed. For questions, use our [contact page](/contact) or write to [{email}](mailto:{email}).',
          ),
        ],
      },
    ],
  }),
)
