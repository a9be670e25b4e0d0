import {labels, translation} from '../../builders/translations.ts'
import {designVisit, tour} from '../visits.ts'
import {FRENCH} from './french.ts'

export const visits = [
  ...translation(tour, FRENCH, {
    title: 'Visite de l’atelier',
    place: 'La boutique, {address}',
    fields: [
      {label: 'Combien serez-vous ?', help: 'Jusqu’à six, enfants compris.'},
      {label: 'Que pouvons-nous faire pour faciliter votre visite ?'},
    ],
  }),
  ...translation(designVisit, FRENCH, {
    title: 'Rencontre de conception',
    place: 'La table à dessin, {address}',
    fields: [
      {label: 'Que dessinerons-nous ?', options: labels('Un meuble', 'Un service de vaisselle')},
      {
        label: 'Quelle est la taille de la pièce ?',
        help: 'Une longueur et une largeur approximatives suffisent.',
      },
      {label: 'Qu’avez-vous en tête ?'},
    ],
  }),
]
