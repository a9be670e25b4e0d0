import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {p, table} from '../../builders/text.ts'
import {captioned, picture} from '../picture.ts'
import {invitation} from '../shared-sections.ts'

export const ceramics = page(
  '/ceramics',
  {
    title: 'Ceramics',
    kind: 'general',
    purpose: 'CollectionPage',
    summary:
      'Wheel-thrown stoneware for every day: cups, bowls, plates, jugs, vases and lamps in four glazes.',
    image: picture('bottles.webp'),
  },

  section('hero', {
    layout: 'cover',
    eyebrow: 'Ceramics',
    heading: 'Pots for',
    highlight: 'every day',
    intro: 'Thrown in small runs and fired once a month. No two are the same, but they all stack.',
    buttons: [link('Sizes and prices', '#prices')],
    image: picture('bottles.webp'),
  }),

  section('gallery', {
    anchor: 'pieces',
    heading: 'From the',
    highlight: 'last firing',
    images: [
      captioned('jug.webp', 'Water jug, in tenmoku'),
      captioned('bowls.webp', 'Everyday bowls, in celadon'),
      captioned('cups.webp', 'Mugs and a beaker'),
      captioned('plates.webp', 'Dinner and side plates'),
      captioned('moon-jar.webp', 'Moon jar, in oatmeal'),
      captioned('lamp.webp', 'Table lamp, in rust'),
    ],
  }),

  section('mediaAndText', {
    tone: 'dark',
    anchor: 'glazes',
    eyebrow: 'Glazes',
    heading: 'Four that',
    highlight: 'sit well together',
    body: [
      p('**Oatmeal** is satin, and freckled by the iron in the clay.'),
      p('**Celadon** is a watery green, made with ash from our stove.'),
      p('**Tenmoku** is nearly black, and breaks to amber at the rim.'),
      p('**Rust** is the colour of the barn roof, and varies the most.'),
    ],
    image: picture('glaze-tiles.webp'),
    side: 'right',
  }),

  section('dataTable', {
    sample: true,
    anchor: 'prices',
    heading: 'Sizes',
    highlight: 'and prices',
    intro: 'The price is the same in every glaze. Tableware can go in the dishwasher.',
    link: link('Ask what is on the shelves', '/visit#write'),
    table: table(
      'Ceramics, by size',
      'Piece | Size | Price',
      'Mug | 350 ml | $44',
      'Everyday bowl | 18 cm across | $48',
      'Dinner plate | 28 cm across | $62',
      'Water jug | 2 litres | $135',
      'Serving bowl | 32 cm across | $160',
      'Moon jar | 29 cm high | $380',
      'Table lamp, with shade | 51 cm high | $490',
    ),
    note: [p('Sample prices, in Canadian dollars before tax.')],
  }),

  invitation.use,
)
