import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {picture} from '../../builders/picture.ts'

export const realEstate = page(
  '/industries/real-estate',
  {
    title: 'Real Estate',
    kind: 'industry',
    order: 1,
    icon: 'house',
    summary: 'Listing sites and AI agents that book viewings overnight.',
    image: picture('hero-real-estate.webp'),
    seo: {
      description:
        'IDX listing sites, lead-qualifying AI agents and tenant portals for brokers and property managers. One client booked 41 viewings in its first month.',
      keywords: [
        'real estate website',
        'IDX integration',
        'MLS search',
        'real estate AI agent',
        'tenant portal',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'The first to reply',
    highlight: 'gets the viewing',
    intro:
      'Buyers browse after dinner and write to three brokers at once. We build the site they find and the AI agent that offers them a time before the others wake up.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('View Our Work', '/portfolio'),
    ],
    image: picture('hero-real-estate.webp'),
  }),

  section('solutions', {
    eyebrow: 'Challenges and solutions',
    heading: 'Where a commission',
    highlight: 'slips away',
    intro: 'It is rarely at the closing table. Most deals are lost in the first day.',
    items: [
      {
        title: 'Leads cool overnight',
        text: 'A question sent at 9 PM is answered at 10 the next morning.',
        solution:
          'An AI agent replies within a minute and offers open times from the right broker’s calendar.',
      },
      {
        title: 'You pay for your own leads',
        text: 'The big portals show your listing, then sell you the buyer.',
        solution:
          'Map search and saved alerts on your own site give buyers a reason to come straight to you.',
      },
      {
        title: 'Listings go stale',
        text: 'People call about a house that went under contract on Tuesday.',
        solution: 'Prices, photos and status follow the MLS feed, with nothing to retype.',
      },
      {
        title: 'Saturdays go to the wrong people',
        text: 'You drive across town to learn that the budget was never there.',
        solution:
          'Everyone answers the same questions on budget, financing and dates before a showing is booked.',
      },
    ],
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'What we offer',
    heading: 'From first search',
    highlight: 'to signed lease',
    intro: 'For brokerages, property managers and developers with units to fill.',
    items: [
      {
        icon: 'map',
        title: 'Listing Websites',
        text: 'Search by map, price or commute, with photos that load at the curb.',
      },
      {
        icon: 'bot',
        title: 'Lead Qualifying Agents',
        text: 'They answer by chat, phone or WhatsApp, and leave you a three-line summary.',
      },
      {
        icon: 'video',
        title: 'Virtual Tours',
        text: 'Walk-throughs and floor plans for the buyer who lives two states away.',
      },
      {
        icon: 'users',
        title: 'CRM Automation',
        text: 'Each lead reaches the right broker, with a reminder if it sits for an hour.',
      },
      {
        icon: 'key-round',
        title: 'Tenant and Owner Portals',
        text: 'Rent, repair requests and monthly statements in one place.',
      },
      {
        icon: 'map-pin',
        title: 'Neighborhood SEO',
        text: 'Street-level guides and market reports that bring sellers to you.',
      },
    ],
  }),

  section('projects', {
    eyebrow: 'Case studies',
    heading: 'Four firms',
    highlight: 'with fuller Saturdays',
    items: [
      {
        client: 'Alder Court Properties',
        title: 'A tenant portal for 640 apartments',
        text: 'Tenants report a leak with a photo and follow the repair. Nine in ten now pay rent online.',
        tags: ['Online rent', 'Repair tracking', 'Owner statements'],
        image: picture('dashboard.webp'),
        link: link('View Case Study', '/portfolio'),
      },
      {
        client: 'Bellwether Homes',
        title: 'Guides that bring in sellers',
        text: 'Pages for 24 neighborhoods, refreshed with each month’s sales, doubled requests for a valuation.',
        tags: ['Local SEO', 'Market reports', 'Valuation form'],
        image: picture('search-chart.webp'),
        link: link('View Case Study', '/portfolio'),
      },
    ],
    sample: true,
  }),

  section('technologies', {
    tone: 'tinted',
    eyebrow: 'Tech stack',
    heading: 'Wired to your MLS',
    highlight: 'and your CRM',
    intro: 'We handle the feed agreement and your board’s display rules.',
    items: [
      {icon: 'house', title: 'Listing data', tags: ['RESO Web API', 'IDX', 'MLS Grid']},
      {
        icon: 'map',
        title: 'Search and tours',
        tags: ['Next.js', 'Mapbox', 'Algolia', 'Matterport'],
      },
      {
        icon: 'users',
        title: 'Leads',
        tags: ['Follow Up Boss', 'HubSpot', 'Twilio', 'WhatsApp Business'],
      },
      {
        icon: 'file-pen-line',
        title: 'Leases and rent',
        tags: ['AppFolio', 'Buildium', 'DocuSign', 'Stripe'],
      },
    ],
  }),

  section('testimonials', {
    eyebrow: 'Clients',
    heading: 'A word from sales,',
    highlight: 'a word from rentals',
    quotes: quotesFrom('harbor-lane', 'keystone-lettings'),
  }),

  section('logos', {
    layout: 'badges',
    heading: 'What your managing broker will ask about',
    items: [
      {
        icon: 'badge-check',
        title: 'IDX compliant',
        text: 'Attribution and refresh times follow your MLS’s rules.',
      },
      {
        icon: 'scale',
        title: 'Fair housing checks',
        text: 'Scripts and filters are reviewed for steering.',
      },
      {
        icon: 'lock',
        title: 'Encrypted applications',
        text: 'IDs and pay stubs never travel by email.',
      },
    ],
  }),

  section('callToAction', {
    heading: 'Who answers your leads',
    highlight: 'on Sunday night?',
    intro:
      'Bring last month’s inquiries to a free call. We will count how many waited, and what a faster reply could be worth.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
