import {page, section} from '../builders/documents.ts'
import {link} from '../builders/links.ts'

export const home = page(
  '/',
  {title: 'Home', kind: 'general'},

  section('hero', {
    tone: 'tinted',
    heading: 'Welcome to',
    highlight: '{company}',
    intro: 'Say here, in a sentence or two, what you do and who it is for.',
    buttons: [link('Get in touch', '/contact')],
  }),
)
