import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {picture} from '../../builders/picture.ts'
import {p} from '../../../builders/text.ts'

export const industries = page(
  '/industries',
  {
    title: 'Industries',
    kind: 'general',
    purpose: 'CollectionPage',
    summary: 'What we build for property, retail, health, education, travel and service firms.',
    seo: {
      description:
        'Websites, apps and AI agents for real estate, ecommerce, healthcare, education, travel and service firms, from a team that knows their tools and rules.',
      keywords: [
        'industry solutions',
        'real estate',
        'ecommerce',
        'healthcare',
        'education',
        'travel',
        'professional services',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'Skip the part where',
    highlight: 'you explain your trade',
    intro:
      'A clinic, an inn and a brokerage all take bookings, and no two do it alike. After 150+ projects in 15+ industries, we know where the differences hide.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Find Your Industry', '#industries'),
    ],
    image: picture('hero-industries.webp'),
  }),

  section('cards', {
    anchor: 'industries',
    layout: 'tiles',
    eyebrow: 'Industries',
    heading: 'The fields',
    highlight: 'we know best',
    intro:
      'Each page shows what we build, what it connects to and how it went for someone like you.',
    pages: 'industry',
  }),

  section('cards', {
    tone: 'dark',
    layout: 'columns',
    eyebrow: 'Why it matters',
    heading: 'Three things we know',
    highlight: 'before we meet',
    items: [
      {
        icon: 'scale',
        title: 'Your rules',
        text: 'Patient privacy, student records and fair housing shape the first sketch, so legal review holds few surprises.',
      },
      {
        icon: 'plug',
        title: 'Your software',
        text: 'We have met the listing feeds, health records and channel managers. Their quirks are already in the price.',
      },
      {
        icon: 'calendar-days',
        title: 'Your busy season',
        text: 'We do not launch a store in late November or a school portal on the first day of class.',
      },
    ],
  }),

  section('mediaAndText', {
    eyebrow: 'Other fields',
    heading: 'Not on the list?',
    highlight: 'Neither was freight.',
    body: [
      p(
        'Our first enterprise client, in 2021, ran trucks. We learned the job from its dispatchers, then built the dashboard that made their work 40% more efficient.',
      ),
      p(
        'Law firms, advisers and insurers will find their answers under [Service Providers](/industries/service-providers).',
      ),
    ],
    link: link('Read the Ridgeline Freight story', '/portfolio/ridgeline-freight'),
    image: picture('case-ridgeline-freight.webp'),
    side: 'left',
    sample: true,
  }),

  section('callToAction', {
    heading: 'Tell us what outsiders',
    highlight: 'always get wrong',
    intro:
      'We will put you on a free 30-minute call with the consultant who knows your field best.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)
