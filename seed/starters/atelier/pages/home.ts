import {page, section} from '../../builders/documents.ts'
import {link, refer} from '../../builders/links.ts'
import {p} from '../../builders/text.ts'
import {captioned, picture, scene} from '../picture.ts'
import {invitation} from '../shared-sections.ts'
import {testimonials} from '../testimonials.ts'

export const home = page(
  '/',
  {
    title: 'Home',
    kind: 'general',
    summary: 'Solid wood furniture and stoneware, made by hand in the Eastern Townships of Quebec.',
    image: picture('hero-table.webp'),
    seo: {title: '{company} | Furniture and stoneware, made by hand'},
  },

  section('hero', {
    layout: 'full',
    heading: 'The table, and',
    highlight: 'what goes on it',
    intro: 'Furniture and stoneware, made by hand in Quebec.',
    buttons: [link('See the furniture', '/furniture'), link('See the ceramics', '/ceramics')],
    image: scene('hero-table.webp', 0.68),
  }),

  section('mediaAndText', {
    eyebrow: 'Furniture',
    heading: 'Three woods,',
    highlight: 'six pieces',
    body: [
      p(
        'Ash, oak and walnut from woodlots that we can walk, dried in our own shed and joined without screws. We make a few designs, and have been making them slightly better for years.',
      ),
    ],
    link: link('The furniture', '/furniture'),
    image: picture('bench.webp'),
    side: 'right',
  }),

  section('mediaAndText', {
    eyebrow: 'Ceramics',
    heading: 'One clay,',
    highlight: 'four glazes',
    body: [
      p(
        'Speckled stoneware, thrown on the wheel and fired hard enough for the dishwasher. We leave the foot bare, so that you can feel what it is made of.',
      ),
    ],
    link: link('The ceramics', '/ceramics'),
    image: picture('bottles.webp'),
    side: 'left',
  }),

  section('gallery', {
    tone: 'tinted',
    eyebrow: 'In the showroom',
    heading: 'Ready to',
    highlight: 'take home',
    images: [
      captioned('moon-jar.webp', 'Moon jar, in oatmeal'),
      captioned('stool.webp', 'Three-legged stool, in oak'),
      captioned('lamp.webp', 'Table lamp, in rust'),
    ],
  }),

  section('mediaAndText', {
    tone: 'dark',
    eyebrow: 'Commissions',
    heading: 'Made for',
    highlight: 'your room',
    body: [
      p(
        'A table for an awkward corner, or plates for forty covers. It starts with a conversation, in French or English, and a pencil drawing that is yours to keep.',
      ),
    ],
    link: link('How a commission works', '/commissions'),
    image: picture('drawing.webp'),
    side: 'right',
  }),

  section('testimonials', {
    eyebrow: 'Sample quotes',
    heading: 'After some years',
    highlight: 'of use',
    quotes: refer(testimonials.table, testimonials.inn),
  }),

  section('latestPosts', {
    tone: 'tinted',
    eyebrow: 'Journal',
    heading: 'From the bench',
    highlight: 'and the kiln',
    link: link('All entries', '/journal'),
    posts: {limit: 3},
  }),

  invitation.use,
)
