import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {growing, picture} from '../../builders/picture.ts'

export const seo = page(
  '/services/seo',
  {
    title: 'SEO & Marketing',
    kind: 'service',
    order: 3,
    icon: 'trending-up',
    summary: 'Fixes and content that win the searches your buyers make.',
    image: picture('search-chart.webp'),
    seo: {
      description:
        'Technical SEO, local search and content strategy, measured in revenue. One client gained 150% more organic traffic and 80% more revenue in six months.',
      keywords: [
        'SEO audit',
        'technical SEO',
        'local SEO',
        'content strategy',
        'digital marketing',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Be the answer',
    highlight: 'when buyers search',
    intro:
      'We find the searches that end in a sale, repair what keeps you out of them and write the pages that deserve to rank. Then we report in dollars.',
    buttons: [
      link('Request SEO Audit', '/consultation'),
      link('Talk to an SEO Expert', '/contact'),
    ],
    image: picture('hero-seo.webp'),
  }),

  section('stats', {
    tone: 'dark',
    eyebrow: 'Results',
    heading: 'Traffic that reaches',
    highlight: 'the register',
    intro: 'Nobody can promise you first place. We can show you what happened for others.',
    items: [
      {figure: '+150%', title: 'Organic traffic', text: 'Juniper Goods, in six months'},
      {figure: '+80%', title: 'Revenue', text: 'The same shop, the same six months'},
      {figure: '+40%', title: 'Foot traffic', text: 'Copper Kettle, from local search'},
      {figure: '3x', title: 'Trial lessons', text: 'Meridian Tutors, from search'},
    ],
  }),

  section('cards', {
    layout: 'tiles',
    eyebrow: 'What we do',
    heading: 'Six kinds of work,',
    highlight: 'in the right order',
    intro: 'The audit tells us which you need. Few businesses need all six at once.',
    items: [
      {
        icon: 'wrench',
        title: 'Technical SEO',
        text: 'Our engineers make the fixes themselves.',
        points: ['Crawling and indexing', 'Core Web Vitals', 'Redirects and structured data'],
      },
      {
        icon: 'target',
        title: 'Keyword Research',
        text: 'Fifty buyers are worth more than five thousand browsers.',
        points: [
          'Searches sorted by intent',
          'Gaps your rivals have left',
          'One page for each need',
        ],
      },
      {
        icon: 'file-pen-line',
        title: 'Content Strategy',
        text: 'We interview your experts and write down what they know.',
        points: [
          'A six-month calendar',
          'Guides and comparison pages',
          'Old posts merged or retired',
        ],
      },
      {
        icon: 'map-pin',
        title: 'Local Search',
        text: 'Show up on the map when someone nearby is ready to go.',
        points: [
          'Google Business Profile',
          'A page for each location',
          'Review requests and replies',
        ],
      },
      {
        icon: 'link',
        title: 'Earned Links',
        text: 'We pitch stories worth citing. We never buy a link.',
        points: [
          'Trade and local press',
          'Research from your own data',
          'Supplier and partner listings',
        ],
      },
      {
        icon: 'megaphone',
        title: 'Ads and Email',
        text: 'Bring in orders while the rankings build.',
        points: ['Search ads with a firm cap', 'Landing page tests', 'Follow-up email series'],
      },
    ],
  }),

  section('process', {
    tone: 'tinted',
    eyebrow: 'Process',
    heading: 'What the first',
    highlight: 'six months look like',
    intro:
      'Search is slow to start. Expect movement around month three, and judge us at month six.',
    items: growing([
      {
        when: 'Month 1',
        title: 'Audit',
        text: 'We crawl every page and rank the faults by what they cost you.',
      },
      {
        when: 'Month 1',
        title: 'Choose',
        text: 'We agree on the searches to win and record where you stand.',
      },
      {
        when: 'Month 2',
        title: 'Repair',
        text: 'Slow templates, dead links and duplicate pages go first.',
      },
      {
        when: 'Months 2-5',
        title: 'Publish',
        text: 'A new or rewritten page goes up each week, approved by you.',
      },
      {
        when: 'Months 3-6',
        title: 'Promote',
        text: 'We put the best pages in front of editors in your trade.',
      },
      {
        when: 'Month 6',
        title: 'Count',
        text: 'We set revenue against our fee, and you decide what comes next.',
      },
    ]),
  }),

  section('projects', {
    eyebrow: 'Case studies',
    heading: 'How they climbed,',
    highlight: 'step by step',
    intro: 'A shop, a group of cafés and a tutoring firm each needed a different plan.',
    link: link('View All Case Studies', '/portfolio'),
    caseStudies: {category: 'seo'},
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'Easier to find,',
    highlight: 'and glad of it',
    quotes: quotesFrom('juniper-goods', 'copper-kettle', 'meridian-tutors'),
  }),

  section('technologies', {
    eyebrow: 'Tools',
    heading: 'You see the same',
    highlight: 'numbers we do',
    intro: 'The dashboard is always open. Once a month we add a page on what changed and why.',
    items: [
      {icon: 'search', title: 'Research', tags: ['Ahrefs', 'Semrush', 'Google Trends']},
      {
        icon: 'gauge',
        title: 'Site health',
        tags: ['Search Console', 'Screaming Frog', 'Lighthouse'],
      },
      {
        icon: 'chart-line',
        title: 'Reporting',
        tags: ['Google Analytics', 'Looker Studio', 'Plausible', 'CallRail'],
      },
    ],
  }),

  section('callToAction', {
    heading: 'Find out who gets',
    highlight: 'your clicks today',
    intro:
      'Give us your web address and two competitors. We will come to the call with the searches they win and you could.',
    buttons: [
      link('Request SEO Audit', '/consultation'),
      link('Talk to an SEO Expert', '/contact'),
    ],
    image: picture('frond.webp'),
  }),
)
