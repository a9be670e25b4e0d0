import {page, section} from '../../builders/documents.ts'
import {link, refer} from '../../builders/links.ts'
import {growing, picture} from '../../builders/picture.ts'
import {allServices, closingInvitation} from '../shared-sections.ts'
import {quotes} from '../testimonials.ts'

export const home = page(
  '/',
  {title: 'Home', kind: 'general', seo: {title: 'Websites, apps and AI agents | {company}'}},

  section('hero', {
    tone: 'dark',
    layout: 'banner',
    eyebrow: 'Websites, apps and AI agents',
    heading: 'Build Smarter.\nSell Faster.',
    highlight: 'Grow Easier.',
    intro:
      'We design and build the site that gets you found, and the AI agents that answer, book and sell all night.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Explore Services', '/services'),
    ],
    image: picture('hero.webp'),
  }),

  section('cards', {
    layout: 'columns',
    eyebrow: 'Why {company}',
    heading: 'An agency that works',
    highlight: 'like part of your team',
    intro: 'Four promises, written into every contract we sign. Hold us to them.',
    items: [
      {
        icon: 'sparkles',
        title: 'AI where it pays',
        text: 'We automate the dull, costly work first, and show you the numbers before we start.',
      },
      {
        icon: 'users',
        title: 'Senior hands only',
        text: 'The people you meet on the first call are the people who design and write it.',
      },
      {
        icon: 'receipt-text',
        title: 'A fixed price',
        text: 'One number, agreed up front. If we misjudge the work, the cost is ours.',
      },
      {
        icon: 'key-round',
        title: 'Yours to keep',
        text: 'Code, content and accounts are in your name from the first day.',
      },
    ],
  }),

  allServices.use,

  section('cards', {
    anchor: 'industries',
    layout: 'index',
    eyebrow: 'Industries',
    heading: 'We already speak',
    highlight: 'your language',
    intro:
      'Each field has its own rules, tools and busy season. We come to the first call knowing yours.',
    link: link('Not listed? Talk to us', '/contact'),
    image: picture('street.webp'),
    items: [
      {
        icon: 'house',
        title: 'Real Estate',
        text: 'Listing sites and agents that book viewings overnight.',
      },
      {
        icon: 'shopping-bag',
        title: 'Ecommerce',
        text: 'Quicker storefronts and fewer abandoned carts.',
      },
      {
        icon: 'heart-pulse',
        title: 'Healthcare',
        text: 'Patient portals and scheduling, built for HIPAA.',
      },
      {
        icon: 'graduation-cap',
        title: 'Education',
        text: 'Learning platforms for students, staff and parents.',
      },
      {
        icon: 'plane',
        title: 'Travel & Hospitality',
        text: 'Direct booking that wins guests back from the portals.',
      },
      {
        icon: 'scale',
        title: 'Legal Services',
        text: 'Client intake, documents and billing in one place.',
      },
      {
        icon: 'landmark',
        title: 'Finance & Insurance',
        text: 'Onboarding and claims with a full audit trail.',
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'What changed,',
    highlight: 'in their own words',
    quotes: refer(quotes.maya, quotes.owen, quotes.ada),
  }),

  section('process', {
    eyebrow: 'Process',
    heading: 'From first call',
    highlight: 'to full growth',
    intro: 'Three stages and a fixed price. Most projects are live in ten weeks.',
    items: growing([
      {
        when: 'Weeks 1-2',
        title: 'Discovery & Strategy',
        text: 'We learn how you win customers today, then agree on the one number this project has to move.',
      },
      {
        when: 'Weeks 3-9',
        title: 'Design & Development',
        text: 'You see working software every Friday, and steer it while changes are still cheap.',
      },
      {
        when: 'Week 10 onward',
        title: 'Launch & Optimization',
        text: 'We go live, watch how people really use it, and keep tuning until the number moves.',
      },
    ]),
  }),

  closingInvitation.use,
)
