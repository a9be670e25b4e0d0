import {page, section} from '../builders/documents.ts'

export const contact = page(
  '/contact',
  {title: 'Contact', kind: 'general', purpose: 'ContactPage', sample: undefined},

  section('contactForm', {
    heading: 'Write',
    highlight: 'to us',
    intro: 'Leave a message, and we will answer by email.',
    buttonLabel: 'Send',
  }),
)
