import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {picture} from '../../builders/picture.ts'
import {p, table} from '../../../builders/text.ts'
import {allServices, closingInvitation} from '../../shared-sections.ts'

export const services = page(
  '/services',
  {
    title: 'Services',
    kind: 'general',
    summary:
      'Websites, apps, search, AI agents, portals and support, from one team at a fixed price.',
    purpose: 'CollectionPage',
    seo: {
      description:
        'Web and app development, SEO, AI agents, custom portals and support from {company}. Compare timelines and find the right place to start.',
      keywords: [
        'digital agency services',
        'web development',
        'app development',
        'SEO',
        'AI agents',
        'custom software',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Everything you need',
    highlight: 'to grow online',
    intro:
      'Start with the one thing that holds you back. When you need the next, the same people are already up to speed.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Compare Timelines', '#timelines'),
    ],
    image: picture('hero-services.webp'),
  }),

  allServices.use,

  section('dataTable', {
    tone: 'tinted',
    anchor: 'timelines',
    eyebrow: 'Planning',
    heading: 'How long it takes,',
    highlight: 'and what we need',
    intro: 'Typical projects. Your proposal gives exact dates and one fixed price.',
    table: table(
      'Typical timelines',
      'Service | First result | From you',
      'Website | Live in 10 weeks | Two workshops and an hour each Friday',
      'Mobile app | In the stores in 14 weeks | A product owner and five test users',
      'SEO | Movement in 3 months | Analytics access and a subject expert',
      'AI agent | Answering in 4 to 6 weeks | A month of real conversations',
      'Software or portal | In daily use in 16 weeks | A day of shadowing your staff',
      'Support | Monitored within a week | Access to code and hosting',
    ),
    note: [p('Response times for support are set out in our [Service Level Agreement](/sla).')],
  }),

  section('solutions', {
    eyebrow: 'Where to start',
    heading: 'Name the problem,',
    highlight: 'then pick the service',
    intro: 'Most first calls open with one of these four sentences.',
    link: link('Browse by Industry', '/industries'),
    items: [
      {
        title: 'Nobody finds us',
        text: 'The work is good, but a competitor gets the click.',
        solution: 'Start with an SEO audit. A new design will not help a site that nobody reaches.',
      },
      {
        title: 'People visit, then leave',
        text: 'Traffic is steady and the inbox is quiet.',
        solution:
          'Start with the website. We find the page where visitors give up and rebuild from there.',
      },
      {
        title: 'We cannot answer everyone',
        text: 'Calls go to voicemail and messages wait until Monday.',
        solution:
          'Start with an AI agent on your busiest channel. Add the others once it has paid for itself.',
      },
      {
        title: 'We run on spreadsheets',
        text: 'One person understands them, and she is on vacation.',
        solution:
          'Start with a portal, or an app if your staff work on the road. Each fact gets typed once.',
      },
    ],
  }),

  closingInvitation.use,
)
