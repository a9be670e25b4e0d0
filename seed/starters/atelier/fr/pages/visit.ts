import {labels, sectionWords} from '../../../builders/translations.ts'
import {visit as original} from '../../pages/visit.ts'
import {frenchPage} from '../french.ts'

export const visit = frenchPage(
  original,
  '/visite',
  {
    title: 'Visite',
    summary:
      'Les heures d’ouverture de la boutique et de l’atelier, comment vous y rendre et comment nous écrire.',
  },

  sectionWords('hero', {
    eyebrow: 'Visite',
    heading: 'Entrez',
    highlight: 'sans frapper',
    intro:
      'Passez à la boutique pendant nos heures d’ouverture. Pour voir les tours et les établis, réservez une visite, ou une rencontre de conception si vous avez un projet.',
    buttons: labels('Réserver une visite', 'Réserver une rencontre'),
  }),

  sectionWords('contactDetails', {
    heading: 'Trouver',
    highlight: 'la grange',
    intro:
      'Nous sommes à une heure et demie de Montréal : cherchez le toit rouille. Le stationnement est dans la cour, et l’entrée est de plain-pied.',
  }),

  sectionWords('contactForm', {
    heading: 'Un mot',
    highlight: 'pour nous',
    intro:
      'Au sujet d’une pièce, d’une commande ou d’une visite, en français ou en anglais. Nous répondons en deux jours ouvrables au plus.',
    buttonLabel: 'Envoyer',
  }),
)
