import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {growing, picture} from '../../builders/picture.ts'
import {p, table} from '../../../builders/text.ts'

export const softwareDevelopment = page(
  '/services/software-development',
  {
    title: 'Software & Portals',
    kind: 'service',
    order: 5,
    icon: 'layout-dashboard',
    summary: 'Portals, dashboards and CRMs shaped around how you work.',
    image: picture('dashboard.webp'),
    seo: {
      description:
        'Client portals, dashboards, CRM and ERP, membership, intranet, booking, LMS and document systems. Built in 16 weeks, with no per-seat fees.',
      keywords: [
        'custom software',
        'client portal',
        'dashboard development',
        'custom CRM',
        'ERP',
        'intranet',
        'LMS',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Retire the spreadsheet',
    highlight: 'that runs everything',
    intro:
      'We turn shared files, email chains and sticky notes into one system that follows your process. It takes 16 weeks, and adding a user costs no license fee.',
    buttons: [link('Start Your Project', '/consultation'), link('See What We Build', '#portals')],
    image: picture('hero-software-development.webp'),
  }),

  section('cards', {
    tone: 'tinted',
    anchor: 'portals',
    layout: 'columns',
    eyebrow: 'What we build',
    heading: 'Eight systems',
    highlight: 'we know inside out',
    intro: 'Most projects combine two or three behind a single sign-in.',
    items: [
      {
        icon: 'user-check',
        title: 'Client Portals',
        text: 'Clients check progress, send files and pay without asking for an update.',
      },
      {
        icon: 'layout-dashboard',
        title: 'Dashboards',
        text: 'Today’s figures from every system, with the records behind each one.',
      },
      {
        icon: 'handshake',
        title: 'CRM & ERP',
        text: 'One record follows a job from first quote through stock to final invoice.',
      },
      {
        icon: 'badge-check',
        title: 'Membership Sites',
        text: 'Tiers, renewals and a directory that members keep current themselves.',
      },
      {
        icon: 'building-2',
        title: 'Intranets',
        text: 'Policies, people and time-off requests, all under one search box.',
      },
      {
        icon: 'calendar-check',
        title: 'Booking Systems',
        text: 'Rooms, staff and equipment reserved together, so nothing is promised twice.',
      },
      {
        icon: 'graduation-cap',
        title: 'Learning Management (LMS)',
        text: 'Courses, quizzes and certificates, with a nudge before one expires.',
      },
      {
        icon: 'folder-open',
        title: 'Document Management',
        text: 'Versions, approvals and signatures. There is only one final copy.',
      },
    ],
  }),

  section('mediaAndText', {
    eyebrow: 'Features',
    heading: 'Everyone sees',
    highlight: 'their own part',
    body: [
      p(
        '**User role management and permissions** come first. A client sees her own files, a manager sees his region, and your administrator changes either in a minute.',
      ),
      p(
        'Single sign-on, two-factor authentication and a log of every change are standard. So are an API and a full export, because the data is yours.',
      ),
    ],
    image: picture('dashboard.webp'),
    side: 'right',
  }),

  section('comparison', {
    eyebrow: 'Build or buy',
    heading: 'When custom',
    highlight: 'is worth the wait',
    intro:
      'If a product on the market does nine tenths of the job, buy it. We will even tell you which one.',
    link: link('How to decide', '/blog/build-or-buy'),
    table: table(
      'Custom and off-the-shelf software',
      'Topic | Built for you | Off the shelf',
      'Fit | Follows your process | Your process follows it',
      'Cost | One fixed price, then hosting and support | A fee for every seat, every month',
      'First day of use | After 16 weeks | After setup and training',
      'New features | When you choose | When the vendor chooses',
      'Ownership | You keep the code | Access ends with the subscription',
    ),
  }),

  section('projects', {
    tone: 'dark',
    eyebrow: 'Case studies',
    heading: 'Opened first thing',
    highlight: 'every morning',
    intro: 'Teachers, dispatchers and lawyers run their day on these.',
    link: link('View All Case Studies', '/portfolio'),
    caseStudies: {category: 'software'},
  }),

  section('process', {
    eyebrow: 'Process',
    heading: 'Switch over',
    highlight: 'without a lost day',
    intro: 'The old way keeps running until the new one has matched it, record for record.',
    items: growing([
      {
        when: 'Weeks 1-2',
        title: 'Shadow',
        text: 'We sit with the people who do the work and note each workaround.',
      },
      {
        when: 'Weeks 3-4',
        title: 'Model',
        text: 'We agree on the records, the roles and the main screens.',
      },
      {
        when: 'Weeks 5-12',
        title: 'Build',
        text: 'One workflow at a time, tried by your staff each Friday.',
      },
      {
        when: 'Week 13',
        title: 'Migrate',
        text: 'We clean the old data, move it and reconcile the totals.',
      },
      {when: 'Weeks 14-15', title: 'Run both', text: 'One team uses old and new side by side.'},
      {
        when: 'Week 16',
        title: 'Hand over',
        text: 'Everyone moves across, with training and a written guide.',
      },
    ]),
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'Nobody misses',
    highlight: 'the old way',
    quotes: quotesFrom('ridgeline-freight', 'marlow-and-finch', 'quillon-academy'),
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'Chosen to last',
    highlight: 'ten years',
    items: [
      {
        icon: 'code',
        title: 'Application',
        tags: ['TypeScript', 'React', 'Node.js', 'Python', '.NET'],
      },
      {icon: 'database', title: 'Data', tags: ['PostgreSQL', 'SQL Server', 'Redis']},
      {
        icon: 'key-round',
        title: 'Sign-in',
        tags: ['Microsoft Entra ID', 'Okta', 'Google Workspace'],
      },
      {
        icon: 'plug',
        title: 'Integrations',
        tags: ['QuickBooks', 'NetSuite', 'Salesforce', 'DocuSign'],
      },
      {icon: 'cloud', title: 'Infrastructure', tags: ['AWS', 'Azure', 'Docker', 'Terraform']},
    ],
  }),

  section('callToAction', {
    heading: 'Walk us through',
    highlight: 'your worst Monday',
    intro:
      'Share your screen for 30 minutes and show us how the work gets done now. We will follow up with what we would build first.',
    buttons: [link('Start Your Project', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
