import {page, section} from '../../builders/documents.ts'
import {picture} from '../builders/picture.ts'

export const blog = page(
  '/blog',
  {
    title: 'Blog & Resources',
    menuLabel: 'Blog',
    kind: 'general',
    purpose: 'CollectionPage',
    summary:
      'Practical notes on AI agents, websites, search and software, from the people who build them.',
    image: picture('hero-blog.webp'),
    seo: {keywords: ['agency blog', 'guides']},
  },

  section('blogIndex', {
    eyebrow: 'Notes from the workbench',
    heading: 'Blog &',
    highlight: 'Resources',
    intro: 'What we have learned on real projects, written down by the people who did the work.',
  }),

  section('newsletterForm', {
    tone: 'tinted',
    anchor: 'newsletter',
    eyebrow: 'Newsletter',
    heading: 'One useful email',
    highlight: 'a month',
    intro: 'Our newest article, and one thing that you can fix on your own site in ten minutes.',
    buttonLabel: 'Subscribe',
  }),
)
