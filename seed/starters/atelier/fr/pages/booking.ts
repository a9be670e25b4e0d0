import {sectionWords} from '../../../builders/translations.ts'
import * as original from '../../pages/booking.ts'
import {frenchPage} from '../french.ts'

export const bookTour = frenchPage(
  original.bookTour,
  '/visite/reserver',
  {
    title: 'Réserver une visite',
    summary:
      'Choisissez une heure pour voir le séchoir, les établis et le four avec l’un de nos artisans.',
  },

  sectionWords('consultationForm', {
    eyebrow: 'Visite',
    heading: 'Voyez où',
    highlight: 'tout se fait',
    intro:
      'L’un de nous pose ses outils et vous fait faire le tour. Choisissez une heure : elle est à vous.',
    buttonLabel: 'Réserver la visite',
    buttonNote: 'Gratuite, et confirmée aussitôt',
    pointsTitle: 'Ce que vous verrez',
    points: [
      'Le hangar où sèchent les planches',
      'Les établis, et ce qui s’y trouve',
      'Les tours et le four',
    ],
  }),
)

export const bookDesignVisit = frenchPage(
  original.bookDesignVisit,
  '/sur-mesure/rencontre',
  {
    title: 'Réserver une rencontre de conception',
    summary:
      'Asseyez-vous avec un artisan, touchez les bois et les glaçures, et repartez avec un premier croquis.',
  },

  sectionWords('consultationForm', {
    eyebrow: 'Sur mesure',
    heading: 'Dessinons-le',
    highlight: 'ensemble',
    intro: 'Nous sortons les échantillons et un crayon, et vous repartez avec un premier croquis.',
    buttonLabel: 'Demander cette heure',
    buttonNote: 'Nous confirmons en deux jours ouvrables',
    pointsTitle: 'Quoi apporter',
    points: [
      'Des mesures, même approximatives',
      'Une photo de la pièce',
      'Un objet que vous aimez déjà',
    ],
  }),
)
