import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {growing, picture} from '../../builders/picture.ts'
import {p} from '../../../builders/text.ts'

export const webDevelopment = page(
  '/services/web-development',
  {
    title: 'Web Development',
    kind: 'service',
    order: 1,
    icon: 'app-window',
    summary: 'Fast, findable sites that your own team can edit.',
    image: picture('browser.webp'),
    seo: {
      description:
        'Custom websites with AI search and chat built in. Designed, built and launched in ten weeks at a fixed price, and edited by your own team.',
      keywords: [
        'web development',
        'website design',
        'AI-integrated website',
        'headless CMS',
        'website redesign',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'A website that',
    highlight: 'brings in the work',
    intro:
      'It opens in a blink, answers a visitor’s questions and makes the next step obvious. Live in ten weeks, for a price agreed before we begin.',
    buttons: [
      link('Start Your Website Project', '/consultation'),
      link('See Recent Sites', '#work'),
    ],
    image: picture('hero-web-development.webp'),
  }),

  section('cards', {
    layout: 'columns',
    eyebrow: 'Features',
    heading: 'Six things',
    highlight: 'we never charge extra for',
    intro:
      'A ten-page company site gets the same foundations as a store with ten thousand products.',
    items: [
      {
        icon: 'gauge',
        title: 'Speed you can measure',
        text: 'Main pages load in under two seconds on a mid-range phone. A change that slows them does not ship.',
      },
      {
        icon: 'pen-tool',
        title: 'Your own design',
        text: 'Drawn around your words and your customers, starting with the smallest screen.',
      },
      {
        icon: 'sparkles',
        title: 'AI search and chat',
        text: 'Visitors ask in their own words and get an answer from your pages, with a link to the source.',
      },
      {
        icon: 'search',
        title: 'Ready for search',
        text: 'Titles, sitemaps and structured data are in place, and every old address is redirected.',
      },
      {
        icon: 'accessibility',
        title: 'Usable by everyone',
        text: 'Built to WCAG 2.2 AA, then checked with a keyboard and a screen reader.',
      },
      {
        icon: 'inbox',
        title: 'Forms that arrive',
        text: 'Each inquiry lands in your inbox and your CRM, marked with the page that prompted it.',
      },
    ],
  }),

  section('projects', {
    tone: 'tinted',
    anchor: 'work',
    eyebrow: 'Recent sites',
    heading: 'Judged by what',
    highlight: 'they sell',
    intro: 'Every site starts with one goal: more viewings, more orders, more rooms booked direct.',
    link: link('View All Case Studies', '/portfolio'),
    caseStudies: {category: 'web'},
  }),

  section('mediaAndText', {
    eyebrow: 'Editing',
    heading: 'Change a page',
    highlight: 'without calling us',
    body: [
      p(
        'You get a set of sections designed for your brand. Stack them into a new page, preview it on a phone and schedule it for Monday morning. The type and spacing look after themselves.',
      ),
      p(
        'We train your editors on the real site before launch. Most publish their first page before the hour is up.',
      ),
    ],
    items: [
      {figure: '1 hour', title: 'of training'},
      {figure: '90 days', title: 'of fixes included'},
      {figure: '100%', title: 'yours to keep'},
    ],
    image: picture('browser.webp'),
    side: 'left',
  }),

  section('process', {
    eyebrow: 'Process',
    heading: 'Ten weeks,',
    highlight: 'ten Friday demos',
    intro: 'Words come before pictures, because missing copy is what makes most websites late.',
    items: growing([
      {
        when: 'Week 1',
        title: 'Discover',
        text: 'We read your analytics and call five of your customers.',
      },
      {
        when: 'Week 2',
        title: 'Outline',
        text: 'Each page gets one job and a first draft of its words.',
      },
      {
        when: 'Weeks 3-4',
        title: 'Design',
        text: 'You click through the key pages on your own phone.',
      },
      {
        when: 'Weeks 5-8',
        title: 'Build',
        text: 'The site grows at a private address that you can open any day.',
      },
      {
        when: 'Week 9',
        title: 'Check',
        text: 'We try every form, redirect and payment on real devices.',
      },
      {
        when: 'Week 10',
        title: 'Launch',
        text: 'We switch over on a quiet morning and watch the numbers.',
      },
    ]),
  }),

  section('technologies', {
    tone: 'dark',
    eyebrow: 'Technology',
    heading: 'Tools that any good',
    highlight: 'developer knows',
    intro: 'If you take the site in-house one day, you will have no trouble hiring for it.',
    items: [
      {icon: 'app-window', title: 'Front end', tags: ['React', 'Next.js', 'Astro', 'TypeScript']},
      {icon: 'file-pen-line', title: 'Content', tags: ['Sanity', 'WordPress', 'Contentful']},
      {icon: 'server', title: 'Back end', tags: ['Node.js', 'PostgreSQL', 'Stripe', 'Algolia']},
      {icon: 'cloud', title: 'Hosting', tags: ['Cloudflare', 'Vercel', 'AWS']},
    ],
  }),

  section('testimonials', {
    eyebrow: 'Clients',
    heading: 'What happened',
    highlight: 'after launch day',
    quotes: quotesFrom('loom-and-larch', 'harbor-lane', 'saltmarsh-inn'),
  }),

  section('callToAction', {
    heading: 'Show us the site',
    highlight: 'you have today',
    intro:
      'In a free 30-minute call we will name the three things we would change first. Want to see sites from your field? Write to us for a portfolio picked to match.',
    buttons: [
      link('Start Your Website Project', '/consultation'),
      link('View Portfolio', '/contact'),
    ],
    image: picture('frond.webp'),
  }),
)
