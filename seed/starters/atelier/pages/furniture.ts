import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {p, table} from '../../builders/text.ts'
import {catalogue} from '../forms.ts'
import {captioned, picture} from '../picture.ts'
import {invitation} from '../shared-sections.ts'

export const furniture = page(
  '/furniture',
  {
    title: 'Furniture',
    kind: 'general',
    purpose: 'CollectionPage',
    summary:
      'Tables, chairs, benches, stools and shelves in solid ash, oak and walnut, made to order.',
    image: picture('table.webp'),
  },

  section('hero', {
    layout: 'cover',
    eyebrow: 'Furniture',
    heading: 'Plain pieces',
    highlight: 'in solid wood',
    intro:
      'Six designs in ash, oak or walnut. Each is made by one person, from one tree where we can.',
    buttons: [link('Sizes and prices', '#prices')],
    image: picture('table.webp'),
  }),

  section('gallery', {
    anchor: 'pieces',
    heading: 'To sit on,',
    highlight: 'and to set things on',
    images: [
      captioned('chair.webp', 'Spindle chair, in ash'),
      captioned('bench.webp', 'Hall bench, in ash'),
      captioned('side-table.webp', 'Side table, in walnut'),
      captioned('stool.webp', 'Three-legged stool, in oak'),
      captioned('shelf.webp', 'Wall shelves, in walnut'),
      captioned('table.webp', 'Dining table, in oak'),
    ],
  }),

  section('mediaAndText', {
    tone: 'dark',
    eyebrow: 'Joinery',
    heading: 'Wood holds',
    highlight: 'wood',
    body: [
      p(
        'Legs pass through the seat and are wedged from above. Corners are dovetailed. We leave the joints in sight, where you can judge them.',
      ),
      p('If one ever works loose, bring the piece back and we will mend it for nothing.'),
    ],
    image: picture('joint.webp'),
    side: 'left',
  }),

  section('dataTable', {
    sample: true,
    anchor: 'prices',
    heading: 'Sizes',
    highlight: 'and prices',
    intro: 'Allow eight to twelve weeks. Stools and shelves are often in stock.',
    link: link('Ask for another size', '/commissions'),
    table: table(
      'Furniture, by size and wood',
      'Piece | Size in cm | Ash or oak | Walnut',
      'Dining table | 190 × 88, 75 high | $4,200 | $5,400',
      'Spindle chair | 46 × 42, 84 high | $890 | $1,120',
      'Hall bench | 145 × 32, 45 high | $1,150 | $1,480',
      'Side table | 50 across, 52 high | $620 | $780',
      'Three-legged stool | 33 across, 45 high | $340 | $420',
      'Wall shelf | 95 × 22 | $240 | $310',
    ),
    note: [p('Sample prices, in Canadian dollars before tax.')],
  }),

  section('contactForm', {
    tone: 'tinted',
    anchor: 'catalogue',
    form: {_ref: catalogue._id},
    heading: 'The catalogue,',
    highlight: 'to keep',
    intro: 'The six pieces with their sizes and prices, as a PDF to print. We put you on no list.',
    buttonLabel: 'Get the catalogue',
  }),

  invitation.use,
)
