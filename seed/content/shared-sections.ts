import {section, shared} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from '../builders/picture.ts'

export const closingInvitation = shared(
  'shared-closing-invitation',
  'Closing invitation',
  section('callToAction', {
    heading: 'Tell us what you want',
    highlight: 'to grow',
    intro:
      'Thirty minutes with a senior consultant. You leave with a plan, whether or not you hire us.',
    buttons: [link('Book a Free Consultation', '/consultation'), link('Contact Us', '/contact')],
    image: picture('frond.webp'),
  }),
)

export const allServices = shared(
  'shared-all-services',
  'All services',
  section('cards', {
    anchor: 'services',
    layout: 'tiles',
    eyebrow: 'Services',
    heading: 'Six crafts,',
    highlight: 'one accountable team',
    intro:
      'Nothing gets lost between the people who design it, build it, get it found and keep it running.',
    items: [
      {
        title: 'Web Development',
        text: 'Fast, findable sites with AI search and chat built in. Your team edits every page without calling us.',
        image: picture('browser.webp'),
      },
      {
        title: 'App Development',
        text: 'iOS and Android from one codebase, from first sketch to store approval.',
        image: picture('phone.webp'),
      },
      {
        title: 'SEO & Marketing',
        text: 'Technical fixes and content that earn the searches your buyers make.',
        image: picture('search-chart.webp'),
      },
      {
        title: 'Custom AI Agents',
        text: 'Agents that answer, qualify and book on every channel, at any hour.',
        image: picture('chat.webp'),
        link: link('Learn More', '/services/ai-agents'),
      },
      {
        title: 'Software & Portals',
        text: 'Client portals, dashboards and CRMs shaped around how you work.',
        image: picture('dashboard.webp'),
      },
      {
        title: 'Maintenance & Support',
        text: 'Monitoring, updates and a named engineer. When something critical breaks, we respond within 30 minutes.',
        image: picture('uptime.webp'),
        link: link('Learn More', '/sla'),
      },
    ],
  }),
)
