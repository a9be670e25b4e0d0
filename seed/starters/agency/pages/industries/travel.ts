import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {picture} from '../../builders/picture.ts'
import {p} from '../../../builders/text.ts'

export const travel = page(
  '/industries/travel',
  {
    title: 'Travel & Hospitality',
    kind: 'industry',
    order: 5,
    icon: 'plane',
    summary: 'Direct booking that wins guests back from the portals.',
    image: picture('hero-travel.webp'),
    seo: {
      description:
        'Direct booking sites, guest chat agents and tour apps for hotels, inns and operators. One inn saw a 60% uplift in direct bookings after a year.',
      keywords: [
        'hotel website',
        'direct booking engine',
        'travel app development',
        'AI concierge',
        'tour booking software',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Fill the rooms,',
    highlight: 'keep the commission',
    intro:
      'Guests who find you on a travel portal often check your site before they pay. We make that the easier place to book. For one inn, it meant a 60% uplift in direct bookings.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('View Our Work', '/portfolio'),
    ],
    image: picture('hero-travel.webp'),
  }),

  section('solutions', {
    tone: 'dark',
    eyebrow: 'Challenges',
    heading: 'Why a full house',
    highlight: 'can still earn little',
    items: [
      {
        title: 'The portal takes its cut',
        text: 'At 18%, a three-night stay worth $900 costs you $162. You do not even get the guest’s email.',
        solution:
          'Show the full price early, add a perk for booking direct and take payment in three screens.',
      },
      {
        title: 'Questions cross time zones',
        text: 'A family in Munich asks about a crib while your desk is dark, then books elsewhere.',
        solution: 'An agent answers in German, checks the room and holds it while they decide.',
      },
      {
        title: 'The season is short',
        text: 'August sells itself. The payroll still comes due in November.',
        solution:
          'Off-season packages go to past guests first, timed to when they booked last year.',
      },
    ],
  }),

  section('cards', {
    layout: 'tiles',
    eyebrow: 'Solutions',
    heading: 'From daydream',
    highlight: 'to second visit',
    intro: 'For hotels, vacation rentals, tour operators and travel agencies.',
    items: [
      {
        icon: 'compass',
        title: 'Travel Marketing',
        text: 'Be there while the trip is still an idea.',
        points: ['Destination guides', 'Google hotel listings', 'Seasonal landing pages'],
      },
      {
        icon: 'bed-double',
        title: 'Booking Websites',
        text: 'Your rooms, your rates and your own checkout.',
        points: [
          'Live availability',
          'Packages and gift cards',
          'Deposits in the guest’s currency',
        ],
      },
      {
        icon: 'messages-square',
        title: 'AI Concierge',
        text: 'The night desk you could never staff.',
        points: [
          'Chat, phone and WhatsApp',
          'Late checkouts and upgrades',
          'Complaints sent to a person',
        ],
      },
      {
        icon: 'map',
        title: 'Guest and Tour Apps',
        text: 'The whole trip in a pocket, signal or not.',
        points: ['Mobile check-in', 'Offline maps and audio', 'Tickets that scan at the gate'],
      },
      {
        icon: 'layout-dashboard',
        title: 'Operations',
        text: 'One calendar behind every channel.',
        points: ['Rates kept in step', 'Housekeeping and guide rosters', 'Occupancy forecasts'],
      },
      {
        icon: 'gift',
        title: 'Loyalty and Reviews',
        text: 'Give a happy guest a reason to return.',
        points: [
          'Returning-guest rates',
          'Review requests after checkout',
          'Preferences remembered',
        ],
      },
    ],
  }),

  section('mediaAndText', {
    tone: 'tinted',
    eyebrow: 'Saltmarsh Inn',
    heading: 'One inn,',
    highlight: 'one year on',
    body: [
      p(
        'We began with a booking site that makes the direct price plain to see. Bookings rose in the first season, then leveled off.',
      ),
      p(
        'A chat agent came later, for the small questions that stand between a guest and a reservation. The innkeeper now spends less of her day at a keyboard.',
      ),
    ],
    items: [
      {figure: '+38%', title: 'direct bookings in season one'},
      {figure: '+60%', title: 'after a year'},
    ],
    link: link('View Case Study', '/portfolio/saltmarsh-inn'),
    image: picture('case-saltmarsh-inn.webp'),
    side: 'right',
    sample: true,
  }),

  section('cards', {
    layout: 'columns',
    eyebrow: 'Use cases',
    heading: 'Three guests',
    highlight: 'who never had to wait',
    items: [
      {
        icon: 'bed-double',
        title: 'One more night',
        text: 'A couple decides over dinner to stay until Monday. The agent extends the room, charges the card and tells housekeeping.',
      },
      {
        icon: 'ticket',
        title: 'No signal at the trailhead',
        text: 'A hiker’s map and ticket are already on her phone. Trailhead Tours now sells 71% of its tickets in the app.',
        link: link('View Case Study', '/portfolio/trailhead-tours'),
      },
      {
        icon: 'sailboat',
        title: 'A canceled ferry',
        text: 'Fog stops the morning crossing. Each traveler gets a text with two later sailings and picks one with a tap.',
      },
    ],
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'Notes from',
    highlight: 'our guest book',
    quotes: quotesFrom('saltmarsh-inn', 'trailhead-tours'),
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'No room',
    highlight: 'gets sold twice',
    intro: 'A booking made anywhere closes that date everywhere else.',
    items: [
      {
        icon: 'building-2',
        title: 'Property systems',
        tags: ['Cloudbeds', 'Mews', 'Opera Cloud', 'Guesty'],
      },
      {
        icon: 'globe',
        title: 'Channels and tours',
        tags: ['SiteMinder', 'Amadeus', 'FareHarbor', 'Rezdy'],
      },
      {
        icon: 'credit-card',
        title: 'Payments',
        tags: ['Stripe', 'Adyen', 'Apple Pay', 'Google Pay'],
      },
      {
        icon: 'smartphone',
        title: 'Guest experience',
        tags: ['Next.js', 'React Native', 'Mapbox', 'WhatsApp Business'],
      },
    ],
  }),

  section('callToAction', {
    heading: 'Make next season',
    highlight: 'a direct one',
    intro:
      'Have last year’s commission total handy. In 30 minutes we can work out how many direct bookings would pay for a new site.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
