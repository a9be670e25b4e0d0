import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {growing, picture} from '../../builders/picture.ts'
import {table} from '../../../builders/text.ts'

export const appDevelopment = page(
  '/services/app-development',
  {
    title: 'App Development',
    kind: 'service',
    order: 2,
    icon: 'smartphone',
    summary: 'iOS and Android apps, from first sketch to store approval.',
    image: picture('phone.webp'),
    seo: {
      description:
        'Mobile apps for iOS and Android from one codebase, with offline use, payments and notifications. In both stores in 14 weeks at a fixed price.',
      keywords: [
        'mobile app development',
        'iOS app',
        'Android app',
        'React Native',
        'Flutter',
        'offline app',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Earn a place on',
    highlight: 'their home screen',
    intro:
      'People keep the apps that save them a call, a line or a form. We find that one job, build it for iOS and Android, and have it in both stores in 14 weeks.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Do I Need an App?', '#app-or-website'),
    ],
    image: picture('hero-app-development.webp'),
  }),

  section('cards', {
    layout: 'index',
    eyebrow: 'Features',
    heading: 'Made for one thumb',
    highlight: 'and one bar',
    intro:
      'Your app will be used on a trail, in a basement and in a waiting room. We design for those places.',
    image: picture('phone.webp'),
    items: [
      {
        icon: 'smartphone',
        title: 'iOS and Android',
        text: 'One codebase, so each feature is paid for once and reaches everyone together.',
      },
      {
        icon: 'refresh-cw',
        title: 'Works offline',
        text: 'Changes are saved on the phone and sent when the signal returns.',
      },
      {
        icon: 'wallet',
        title: 'One-tap payments',
        text: 'Apple Pay, Google Pay and subscriptions, with receipts sent to your books.',
      },
      {
        icon: 'bell',
        title: 'Useful notifications',
        text: 'A reminder before the visit, a note when the van is close, and little else.',
      },
      {
        icon: 'camera',
        title: 'Camera and location',
        text: 'Scan a ticket, photograph a repair or follow a route.',
      },
      {
        icon: 'sparkles',
        title: 'AI that saves typing',
        text: 'A voice note becomes a job report. A photo of a receipt becomes an expense.',
      },
    ],
  }),

  section('dataTable', {
    tone: 'tinted',
    anchor: 'app-or-website',
    eyebrow: 'Before you spend',
    heading: 'You may only need',
    highlight: 'a better website',
    intro:
      'An app has to be found, installed and kept up to date. These five questions tell us whether it is worth that.',
    link: link('Read the longer answer', '/blog/app-or-better-website'),
    table: table(
      'App or website',
      'Question | Build an app | Improve the website',
      'How often do people return? | Every week | A few times a year',
      'Who are they? | Regulars or staff | New visitors from search',
      'Is there a signal? | Not always | Nearly always',
      'How urgent are your updates? | Minutes matter | An email will do',
      'What does the phone need to do? | Track, scan or pair | Show pages and take payment',
    ),
  }),

  section('process', {
    eyebrow: 'Process',
    heading: 'From napkin',
    highlight: 'to both app stores',
    intro: 'From week five, a new build arrives on your phone every Friday.',
    items: growing([
      {
        when: 'Weeks 1-2',
        title: 'Trim',
        text: 'We cut the wish list to the features that people will use weekly.',
      },
      {
        when: 'Weeks 3-4',
        title: 'Prototype',
        text: 'Five of your users try a mock-up while we watch and keep quiet.',
      },
      {
        when: 'Weeks 5-10',
        title: 'Develop',
        text: 'We write the app, its server and an admin screen for your staff.',
      },
      {
        when: 'Weeks 11-12',
        title: 'Field test',
        text: 'A beta group takes it out on old phones and weak networks.',
      },
      {
        when: 'Week 13',
        title: 'Submit',
        text: 'We write the listings and answer the store reviewers.',
      },
      {
        when: 'Week 14',
        title: 'Release',
        text: 'It goes out in stages while we read every crash report.',
      },
    ]),
  }),

  section('projects', {
    tone: 'dark',
    eyebrow: 'Our apps',
    heading: 'In pockets',
    highlight: 'every working day',
    intro: 'For patients, hikers and plumbers. None of them had time to read instructions.',
    link: link('View All Case Studies', '/portfolio'),
    caseStudies: {category: 'app'},
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'Shared code,',
    highlight: 'native where it counts',
    intro: 'The developer accounts and signing keys are registered to you.',
    items: [
      {icon: 'layers', title: 'Cross-platform', tags: ['React Native', 'Expo', 'Flutter']},
      {
        icon: 'smartphone',
        title: 'Native',
        tags: ['Swift', 'SwiftUI', 'Kotlin', 'Jetpack Compose'],
      },
      {
        icon: 'database',
        title: 'Data and sync',
        tags: ['SQLite', 'PostgreSQL', 'Firebase', 'Node.js'],
      },
      {
        icon: 'rocket',
        title: 'Testing and release',
        tags: ['TestFlight', 'Play Console', 'Fastlane', 'Sentry'],
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'The reviews',
    highlight: 'we read twice',
    quotes: quotesFrom('tern-health', 'trailhead-tours', 'brightwater-plumbing'),
  }),

  section('callToAction', {
    heading: 'Bring the sketch,',
    highlight: 'however rough',
    intro:
      'Half an hour is enough to work out what belongs in version one. Or write in, and we will send more apps like the one you have in mind.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('See More Work', '/contact')],
    image: picture('frond.webp'),
  }),
)
