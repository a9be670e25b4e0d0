import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {quotesFrom} from '../builders/clients.ts'
import {picture} from '../builders/picture.ts'

export const portfolio = page(
  '/portfolio',
  {
    title: 'Portfolio',
    kind: 'general',
    purpose: 'CollectionPage',
    summary: 'Websites, apps, agents, software and search work, each with its result.',
    seo: {
      description:
        'Case studies in web, mobile apps, AI agents, software and SEO. See what each client needed, what we built and what changed afterward.',
      keywords: [
        'portfolio',
        'case studies',
        'website examples',
        'app projects',
        'AI agent results',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    eyebrow: 'Portfolio',
    heading: 'What we built,',
    highlight: 'and what it changed',
    intro:
      'Every project starts with one number to move: bookings, calls, days to get paid. Here is the work, with the number beside it.',
    buttons: [link('Discuss Your Project', '/contact'), link('Browse the Work', '#work')],
    image: picture('hero-portfolio.webp'),
  }),

  section('portfolio', {
    anchor: 'work',
    eyebrow: 'Case studies',
    heading: 'Find a problem',
    highlight: 'that looks like yours',
    intro:
      'The figures come from each client’s own books and analytics, measured before we started and again after launch.',
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'Services',
    heading: 'The services',
    highlight: 'behind the results',
    intro: 'Most clients start with one and add a second once the first has paid for itself.',
    items: [
      {
        icon: 'app-window',
        title: 'Web Development',
        text: 'Listings, shops and booking sites that load fast on a phone. Live in 10 weeks.',
        link: link('Learn More', '/services/web-development'),
      },
      {
        icon: 'smartphone',
        title: 'App Development',
        text: 'For patients, hikers and plumbers, with or without a signal. In both stores in 14 weeks.',
        link: link('Learn More', '/services/app-development'),
      },
      {
        icon: 'search',
        title: 'SEO & Marketing',
        text: 'Technical repairs, local listings and guides that bring in buyers month after month.',
        link: link('Learn More', '/services/seo'),
      },
      {
        icon: 'bot',
        title: 'Custom AI Agents',
        text: 'They take the calls, sort the claims and qualify the leads. At work in 4-6 weeks.',
        link: link('Learn More', '/services/ai-agents'),
      },
      {
        icon: 'layout-dashboard',
        title: 'Software & Portals',
        text: 'Timetables, dispatch boards and client portals that retire the spreadsheet in 16 weeks.',
        link: link('Learn More', '/services/software-development'),
      },
      {
        icon: 'circle-help',
        title: 'Something Else?',
        text: 'Describe it in a few lines. If it is not our kind of work, we will suggest who to ask.',
        link: link('Contact Us', '/contact'),
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'What the numbers',
    highlight: 'leave out',
    quotes: quotesFrom('saltmarsh-inn', 'brightwater-plumbing', 'quillon-academy'),
  }),

  section('callToAction', {
    heading: 'Which number',
    highlight: 'would you move?',
    intro:
      'Name it on a free 30-minute call. We will show you the closest project we have done and what it took.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
