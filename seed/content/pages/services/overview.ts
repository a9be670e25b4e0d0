import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {picture} from '../../../builders/picture.ts'
import {p, table} from '../../../builders/text.ts'
import {allServices, closingInvitation} from '../../shared-sections.ts'

export const services = page(
  '/services',
  {
    title: 'Services',
    kind: 'general',
    summary:
      'Websites, apps, search, AI agents, portals and support, from one team at a fixed price.',
  },

  section('hero', {
    tone: 'tinted',
    layout: 'cover',
    heading: 'Everything you need',
    highlight: 'to grow online',
    intro:
      'Start with the one thing that holds you back. When you need the next, the same people are already up to speed.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Compare timelines', '#timelines'),
    ],
    image: picture('cover-rings.webp'),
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
      'Mobile app | In the stores in 12 to 16 weeks | A product owner and five test users',
      'SEO | Movement in 3 months | Analytics access and a subject expert',
      'AI agent | Answering in 4 to 6 weeks | A month of real conversations',
      'Portal | First team on it in 12 weeks | A day of shadowing your staff',
      'Support | Monitored within a week | Access to code and hosting',
    ),
    note: [p('Response times for support are set out in our [Service Level Agreement](/sla).')],
  }),

  closingInvitation.use,
)
