import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {picture} from '../../builders/picture.ts'

export const serviceProviders = page(
  '/industries/service-providers',
  {
    title: 'Service Providers',
    kind: 'industry',
    order: 6,
    icon: 'briefcase',
    summary: 'Intake, scheduling and billing for firms and trades.',
    image: picture('hero-service-providers.webp'),
    seo: {
      description:
        'Booking, client portals, invoicing and AI receptionists for legal, finance and insurance firms, consultants and home service businesses.',
      keywords: [
        'service business software',
        'law firm client portal',
        'insurance claims automation',
        'financial adviser website',
        'field service app',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Spend the day on',
    highlight: 'work you can bill',
    intro:
      'Lawyers, advisers, insurers and plumbers all lose hours to the same chores: returning calls, chasing papers and asking to be paid. We hand those to software.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('View Our Work', '/portfolio'),
    ],
    image: picture('hero-service-providers.webp'),
  }),

  section('cards', {
    layout: 'tiles',
    eyebrow: 'Industries served',
    heading: 'At a desk',
    highlight: 'or in a van',
    intro: 'The chores are alike. The rules are not, and we build to yours.',
    items: [
      {
        icon: 'scale',
        title: 'Legal Services',
        text: 'Open a matter without a week of email.',
        points: [
          'Intake with conflict checks',
          'Engagement letters signed online',
          'Privileged files kept by matter',
        ],
      },
      {
        icon: 'landmark',
        title: 'Finance and Accounting',
        text: 'Onboard a client in one sitting.',
        points: [
          'Identity verification',
          'Tax document checklists',
          'Messages archived for examiners',
        ],
      },
      {
        icon: 'shield-half',
        title: 'Insurance',
        text: 'Our agent settles 82% of claims at Oakhaven Mutual.',
        points: [
          'Quotes and renewals online',
          'Claims reported with photos',
          'Hard cases sent to an adjuster',
        ],
      },
      {
        icon: 'wrench',
        title: 'Home Services',
        text: 'Win the job while you are under a sink.',
        points: ['Dispatch by area and skill', 'Arrival texts', 'Payment at the door'],
      },
      {
        icon: 'lightbulb',
        title: 'Consultants',
        text: 'Go from first call to signed scope in a day.',
        points: ['Proposals from templates', 'Shared project pages', 'Retainers billed monthly'],
      },
      {
        icon: 'scissors',
        title: 'Salons and Studios',
        text: 'Keep every chair and class full.',
        points: ['Deposits and waiting lists', 'Memberships', 'Reminders to rebook'],
      },
    ],
  }),

  section('cards', {
    tone: 'tinted',
    layout: 'index',
    eyebrow: 'Services',
    heading: 'From first ring',
    highlight: 'to paid in full',
    intro:
      'A client’s details are typed once, by the client, and carried through each step after that.',
    image: picture('workflow.webp'),
    items: [
      {
        icon: 'app-window',
        title: 'Websites That Qualify',
        text: 'Say what you take on and what it costs, so the right people call.',
      },
      {
        icon: 'map-pin',
        title: 'Local Search and Reviews',
        text: 'Rank in the towns you serve, and ask for a review when the job closes.',
      },
      {
        icon: 'phone-call',
        title: 'AI Receptionists',
        text: 'They take the facts and book the meeting. Advice stays with you.',
      },
      {
        icon: 'calendar-check',
        title: 'Online Booking',
        text: 'Openings that allow for court dates, drive time and lunch.',
      },
      {
        icon: 'folder-open',
        title: 'Client Portals',
        text: 'Documents, signatures and status behind a secure sign-in.',
      },
      {
        icon: 'smartphone',
        title: 'Field Apps',
        text: 'The route, the job history and the sign-off on one phone.',
      },
      {
        icon: 'receipt-text',
        title: 'Quotes and Invoicing',
        text: 'An accepted quote becomes a job, and a finished job becomes a bill.',
      },
    ],
  }),

  section('results', {
    tone: 'dark',
    eyebrow: 'Success stories',
    heading: 'A law firm',
    highlight: 'and a plumber',
    intro: 'Both were waiting on paperwork. One could not start, and the other could not get paid.',
    items: [
      {
        figure: '2 days',
        title: 'to take on a client, down from 9',
        text: 'Clients send their documents through a portal and can see what is still needed.',
        client: 'Marlow & Finch',
        link: link('View Case Study', '/portfolio/marlow-and-finch'),
      },
      {
        figure: '19 days',
        title: 'sooner to get paid',
        text: 'Engineers close each job in an app, so the invoice no longer waits for a paper sheet.',
        client: 'Brightwater Plumbing',
        link: link('View Case Study', '/portfolio/brightwater-plumbing'),
      },
    ],
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'Benefits',
    heading: 'What you notice',
    highlight: 'in the first quarter',
    items: [
      {
        icon: 'phone',
        title: 'Fewer missed clients',
        text: 'A caller who gets an answer stops working down the list.',
      },
      {
        icon: 'bell',
        title: 'Fewer no-shows',
        text: 'A reminder goes out the day before, with a link to reschedule.',
      },
      {
        icon: 'banknote',
        title: 'Steadier cash',
        text: 'Bills leave the same day, and the polite chasing is automatic.',
      },
      {
        icon: 'clipboard-check',
        title: 'An audit trail',
        text: 'When a regulator asks who saw what, the answer is one export.',
      },
      {
        icon: 'clock',
        title: 'Your evenings',
        text: 'The admin that waited until after dinner is already done.',
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'A managing partner,',
    highlight: 'on the record',
    quotes: quotesFrom('marlow-and-finch'),
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'Built around the tools',
    highlight: 'you pay for now',
    items: [
      {
        icon: 'briefcase',
        title: 'Practice and job management',
        tags: ['Clio', 'Applied Epic', 'Wealthbox', 'Jobber', 'ServiceTitan'],
      },
      {
        icon: 'banknote',
        title: 'Accounts and payments',
        tags: ['QuickBooks', 'Xero', 'LawPay', 'Stripe'],
      },
      {
        icon: 'file-pen-line',
        title: 'Calendars and documents',
        tags: ['Microsoft 365', 'Google Workspace', 'DocuSign'],
      },
    ],
  }),

  section('callToAction', {
    heading: 'Half an hour,',
    highlight: 'off the clock',
    intro:
      'Tell us how a new client gets from the first call to the first invoice. We will point out the steps that no longer need you.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
