import {navigation as navigationType} from '../../schemas/documents/navigation.ts'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {document} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from '../builders/picture.ts'

export const navigation = document(navigationType, SINGLETON_IDS.navigation, {
  header: [
    {_type: 'siteLink', ...link('Home', '/')},
    {
      _type: 'dropdown',
      title: 'Services',
      pages: 'service',
      links: [link('All services', '/services')],
      promo: {
        eyebrow: 'AI agents',
        link: link('Six jobs that an agent can take tonight', '/services/ai-agents#use-cases'),
        image: picture('frond-sun.webp'),
      },
    },
    {_type: 'siteLink', ...link('Industries', '/#industries')},
    {_type: 'siteLink', ...link('Contact', '/contact')},
  ],
  button: link('Book Free Consultation', '/consultation'),
  footer: [
    {title: 'Services', pages: 'service', links: [link('All services', '/services')]},
    {title: 'Legal', pages: 'legal'},
  ],
})
