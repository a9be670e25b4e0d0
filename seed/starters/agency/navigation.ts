import {navigation as navigationType} from '../../../schemas/documents/navigation.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {document} from '../builders/documents.ts'
import {link} from '../builders/links.ts'
import {picture} from './builders/picture.ts'

export const navigation = document(navigationType, SINGLETON_IDS.navigation, {
  header: [
    {_type: 'siteLink', ...link('Home', '/')},
    {
      _type: 'dropdown',
      title: 'Services',
      pages: 'service',
      links: [link('All services', '/services'), link('Portfolio', '/portfolio')],
      promo: {
        eyebrow: 'Case study',
        link: link('How Saltmarsh Inn lifted direct bookings by 60%', '/portfolio/saltmarsh-inn'),
        image: picture('frond-sun.webp'),
      },
    },
    {
      _type: 'dropdown',
      title: 'Industries',
      pages: 'industry',
      links: [link('All industries', '/industries')],
      promo: {
        eyebrow: 'Case study',
        link: link('Harbor Lane books viewings while it sleeps', '/portfolio/harbor-lane'),
        image: picture('frond-sun.webp'),
      },
    },
    {_type: 'siteLink', ...link('Blog', '/blog')},
    {_type: 'siteLink', ...link('Why Us', '/why-us')},
    {_type: 'siteLink', ...link('About', '/about')},
  ],
  button: link('Book Free Consultation', '/consultation'),
  footer: [
    {
      title: 'Services',
      pages: 'service',
      links: [link('Maintenance & Support', '/services/maintenance')],
    },
    {
      title: 'Company',
      links: [
        link('About', '/about'),
        link('Why Us', '/why-us'),
        link('Industries', '/industries'),
        link('Portfolio', '/portfolio'),
        link('Blog', '/blog'),
        link('Contact', '/contact'),
      ],
    },
    {title: 'Legal', pages: 'legal'},
  ],
})
