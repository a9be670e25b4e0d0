import {page, section} from '../../builders/documents.ts'
import {picture} from '../picture.ts'
import {designVisit, named, tour} from '../visits.ts'

export const bookTour = page(
  '/visit/tour',
  {
    title: 'Book a tour',
    kind: 'general',
    inMenus: false,
    summary:
      'Choose a time to see the timber shed, the benches and the kiln with one of the makers.',
    image: picture('workbench.webp'),
  },

  section('consultationForm', {
    appointment: named(tour),
    tone: 'tinted',
    eyebrow: 'Visit',
    heading: 'See where',
    highlight: 'it is made',
    intro: 'One of us puts down the tools and shows you round. Choose a time, and it is yours.',
    buttonLabel: 'Book the tour',
    buttonNote: 'Free, and confirmed at once',
    pointsTitle: 'What you will see',
    points: [
      'The shed where the boards dry',
      'The benches, and whatever is on them',
      'The wheels and the kiln',
    ],
  }),
)

export const bookDesignVisit = page(
  '/commissions/design-visit',
  {
    title: 'Book a design visit',
    kind: 'general',
    inMenus: false,
    summary:
      'Sit down with a maker, handle the woods and glazes, and leave with a first sketch of your piece.',
    image: picture('drawing.webp'),
  },

  section('consultationForm', {
    appointment: named(designVisit),
    tone: 'tinted',
    eyebrow: 'Commissions',
    heading: 'Let us draw it',
    highlight: 'together',
    intro: 'We sit down with samples and a pencil, and you leave with a first sketch.',
    buttonLabel: 'Ask for this time',
    buttonNote: 'We confirm within two working days',
    pointsTitle: 'What to bring',
    points: [
      'Measurements, however rough',
      'A picture of the room',
      'Something that you already love',
    ],
  }),
)
