import {labels, sectionWords, translation} from '../../builders/translations.ts'
import {invitation as original} from '../shared-sections.ts'
import {FRENCH} from './french.ts'

export const invitation = translation(original.document, FRENCH, {
  title: 'Invitation à nous visiter',
  section: [
    sectionWords('callToAction', {
      heading: 'Venez voir,',
      highlight: 'venez toucher',
      intro:
        'Une photo ne dit ni le confort d’une chaise ni le poids d’une tasse. La boutique, oui, et la bouilloire y est souvent sur le feu.',
      buttons: labels('Planifier une visite'),
    }),
  ],
})
