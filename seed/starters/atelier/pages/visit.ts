import {page, section} from '../../builders/documents.ts'
import {link} from '../../builders/links.ts'
import {picture} from '../picture.ts'

export const visit = page(
  '/visit',
  {
    title: 'Visit',
    kind: 'general',
    purpose: 'ContactPage',
    summary: 'Opening hours and directions for the showroom and workshop, and how to write to us.',
    image: picture('niche.webp'),
  },

  section('hero', {
    layout: 'stage',
    eyebrow: 'Visit',
    heading: 'The door is',
    highlight: 'on the latch',
    intro:
      'Walk into the showroom whenever we are open. To see the wheels and benches, book a tour, or a design visit if you have a piece in mind.',
    buttons: [
      link('Book a tour', '/visit/tour'),
      link('Book a design visit', '/commissions/design-visit'),
    ],
    image: picture('shelf.webp'),
  }),

  section('contactDetails', {
    anchor: 'details',
    heading: 'Finding',
    highlight: 'the barn',
    intro:
      'We are an hour and a half from Montreal: look for the rust-red roof. You can park in the yard, and there are no steps.',
    showMap: false,
  }),

  section('contactForm', {
    tone: 'tinted',
    anchor: 'write',
    heading: 'Write',
    highlight: 'to us',
    intro:
      'About a piece, a commission or a visit, in French or English. We answer within two working days.',
    buttonLabel: 'Send',
    image: picture('niche.webp'),
  }),
)
