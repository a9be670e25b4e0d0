import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {p} from '../../builders/text.ts'
import {commission} from '../forms.ts'
import {picture} from '../picture.ts'

const asked = (question: string, answer: string) => ({question, answer: [p(answer)]})

export const commissions = page(
  '/commissions',
  {
    title: 'Commissions',
    kind: 'general',
    summary:
      'How we make a table, a set of chairs or a dinner service to order, how long it takes and what it costs.',
    image: picture('drawing.webp'),
  },

  section('hero', {
    layout: 'stage',
    eyebrow: 'Commissions',
    heading: 'Begin with',
    highlight: 'the room',
    intro:
      'Tell us where it will stand and who will use it. We take on about twenty commissions a year.',
    buttons: [link('Start a conversation', '#enquire'), link('What it costs', '#prices')],
    image: picture('joint.webp'),
  }),

  section('process', {
    anchor: 'process',
    heading: 'From a sketch',
    highlight: 'to your door',
    items: [
      {
        when: 'Week 1',
        title: 'We talk and draw',
        text: 'Bring measurements and a picture of the room. You get a drawing, samples and a fixed price.',
        image: picture('drawing.webp'),
      },
      {
        when: 'Week 3',
        title: 'You choose',
        text: 'Pick your boards from the shed, or your glaze from the tiles. A third of the price holds your place.',
        image: picture('timber.webp'),
      },
      {
        when: 'Weeks 4 to 13',
        title: 'We make it',
        text: 'One of us sees it through from start to finish. You are welcome to come and look.',
        image: picture('workbench.webp'),
      },
      {
        when: 'Week 14',
        title: 'We bring it',
        text: 'We carry it in, level it to your floor and leave you a tin of oil.',
        image: picture('table.webp'),
      },
    ],
  }),

  section('pricing', {
    sample: true,
    tone: 'tinted',
    anchor: 'prices',
    heading: 'What it',
    highlight: 'tends to cost',
    intro: 'The price is fixed once you approve the drawing.',
    items: [
      {
        title: 'A set of tableware',
        price: 'From $920',
        text: 'Our shapes, in the sizes and glazes that you choose.',
        points: ['Six plates, bowls and mugs', 'One trial piece first', 'About eight weeks'],
        link: link('Ask about tableware', '#enquire'),
      },
      {
        title: 'One of ours, resized',
        price: 'From $1,300',
        text: 'A piece from the catalogue, made to fit your wall or your family.',
        points: ['Ash, oak or walnut', 'A drawing to scale', 'About twelve weeks'],
        link: link('Ask about a size', '#enquire'),
      },
      {
        title: 'Something new',
        price: 'From $4,800',
        text: 'A table or a sideboard, drawn from a blank page for one room.',
        points: ['We come and measure', 'Boards from a single tree', 'About fourteen weeks'],
        link: link('Ask about a design', '#enquire'),
      },
    ],
    note: 'Sample prices, in Canadian dollars before tax.',
  }),

  section('faq', {
    anchor: 'questions',
    heading: 'What people',
    highlight: 'ask first',
    items: [
      asked(
        'Can we do all this in French?',
        'Bien sûr. We talk, draw and invoice in French or English, as you prefer.',
      ),
      asked(
        'How far do you deliver?',
        'We drive furniture to Montreal, Sherbrooke and anywhere between at no charge. Further away, and across the border, we crate it and quote for the carrier. Pots go by post.',
      ),
      asked(
        'Can you use a tree of ours?',
        'Often, if it is sound and you are patient. Once sawn, it needs two or three years to dry.',
      ),
      asked(
        'Will you copy a piece that I have seen?',
        'Not another maker’s design. Show it to us anyway: it tells us what you like, and we can draw something from there.',
      ),
      asked(
        'What if I change my mind?',
        'Until we cut the wood or weigh out the clay, we return the whole deposit. After that, we keep what covers the work done.',
      ),
      asked(
        'Can I replace one broken plate?',
        'Yes. We keep the measurements of every set. The glaze will be a close relation, though not a twin.',
      ),
    ],
  }),

  section('contactForm', {
    tone: 'tinted',
    anchor: 'enquire',
    form: {_ref: commission._id},
    heading: 'Tell us what',
    highlight: 'you have in mind',
    intro: 'A few lines and a rough size are enough. The first drawing costs nothing.',
    buttonLabel: 'Send the enquiry',
    image: picture('side-table.webp'),
  }),
)
