import {section, shared} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from './builders/picture.ts'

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
    pages: 'service',
  }),
)
