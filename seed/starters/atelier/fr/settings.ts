import {
  settingsTranslation,
  WORD_FIELDS,
} from '../../../../schemas/documents/settings-translation.ts'
import {siteSettings} from '../../../../schemas/documents/site-settings.ts'
import {translated, wordsOf} from '../../builders/translations.ts'
import {settings as original} from '../settings.ts'
import {FRENCH} from './french.ts'

const englishWords = Object.fromEntries(WORD_FIELDS.map((name) => [name, original[name]]))

export const settings = translated(
  {...englishWords, _id: original._id, _type: settingsTranslation.name},
  FRENCH,
  wordsOf(siteSettings, {
    announcement: 'Une place d’apprentissage en poterie est libre.',
    announcementLink: {label: 'En savoir plus'},
    footerNote:
      'Site de démonstration : l’atelier, ses gens et ses prix sont fictifs. Le français a été traduit par un modèle de langage.',
    description:
      '{company} fabrique à la main des meubles en bois massif et de la poterie de grès dans les Cantons-de-l’Est, au Québec.',
    keywords: ['meubles faits main', 'poterie de grès', 'meubles sur mesure', 'Cantons-de-l’Est'],
    notFoundHeading: 'Rien sur cette tablette',
  }),
)
