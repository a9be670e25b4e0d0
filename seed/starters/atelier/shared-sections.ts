import {section, shared} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from './picture.ts'

export const invitation = shared(
  'shared-invitation',
  'Invitation to visit',
  section('callToAction', {
    heading: 'Come and',
    highlight: 'pick things up',
    intro:
      'A picture cannot tell you how a chair sits or what a cup weighs. The showroom can, and the kettle is usually on.',
    buttons: [link('Plan a visit', '/visit')],
    image: picture('serving-bowl.webp'),
  }),
)
