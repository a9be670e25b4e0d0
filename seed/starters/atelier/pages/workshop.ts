import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {p} from '../../builders/text.ts'
import {application} from '../forms.ts'
import {captioned, picture, scene} from '../picture.ts'
import {invitation} from '../shared-sections.ts'

export const workshop = page(
  '/workshop',
  {
    title: 'Workshop',
    kind: 'general',
    purpose: 'AboutPage',
    summary:
      'A potter and a furniture maker share an old dairy barn, a stove and a way of working.',
    image: picture('hero-workshop.webp'),
  },

  section('hero', {
    layout: 'full',
    heading: 'Two trades,',
    highlight: 'one barn',
    intro: 'Clay at the south end, wood at the north.',
    image: scene('hero-workshop.webp', 0.7),
  }),

  section('mediaAndText', {
    eyebrow: 'Since 2014',
    heading: 'It began with',
    highlight: 'a shared rent',
    body: [
      p(
        'Maud Lavergne had learned to throw in Burgundy, and needed a floor that would carry a kiln. Ellis Thorne had made chairs in Devon, and needed somewhere dry for his timber. The barn was too big for either.',
      ),
      p(
        'He built her shelves. She made him a mug. Visitors kept asking to buy the two together, and so we became {company}. There are four of us now, which is about as many as the stove will warm.',
      ),
    ],
    image: picture('wheel.webp'),
    side: 'left',
  }),

  section('gallery', {
    tone: 'tinted',
    heading: 'An ordinary',
    highlight: 'Wednesday',
    images: [
      captioned('workbench.webp', 'A bench top, planed by hand'),
      captioned('drying-boards.webp', 'The week’s pots, drying'),
      captioned('timber.webp', 'Tables for the year after next'),
    ],
  }),

  section('cards', {
    layout: 'columns',
    heading: 'What we',
    highlight: 'hold to',
    items: [
      {
        title: 'Know the tree',
        text: 'Our timber comes from woodlots nearby, and from street trees that had to come down.',
      },
      {
        title: 'Use it all',
        text: 'Trimmings go back into the clay. Offcuts heat the barn, and their ash becomes a glaze.',
      },
      {
        title: 'Make it mendable',
        text: 'Solid wood, plain joints and an oil finish can be put right by anyone, long after us.',
      },
    ],
  }),

  section('mediaAndText', {
    sample: true,
    tone: 'dark',
    anchor: 'work-with-us',
    eyebrow: 'Work with us',
    heading: 'A place for',
    highlight: 'an apprentice potter',
    body: [
      p(
        'Two years, paid, four days a week. You will prepare clay, mix glazes, pack the kiln and throw a great many mugs. On the fifth day the wheel is yours.',
      ),
      p(
        'You need a year of throwing behind you, and enough French and English to welcome a visitor. Tell us about three pots that you have made.',
      ),
    ],
    link: link('Apply to Maud', '#apply'),
    image: picture('cups.webp'),
    side: 'right',
  }),

  section('contactForm', {
    sample: true,
    anchor: 'apply',
    form: {_ref: application._id},
    heading: 'Apply',
    highlight: 'in a few lines',
    intro: 'No letter is needed. We would rather hear about the pots.',
    buttonLabel: 'Send the application',
  }),

  invitation.use,
)
