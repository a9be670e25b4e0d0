import {sectionWords} from '../../../builders/translations.ts'
import {journal as original} from '../../pages/journal.ts'
import {frenchPage} from '../french.ts'

export const journal = frenchPage(
  original,
  '/carnet',
  {
    title: 'Carnet',
    summary: 'Des notes sur le bois, la terre et les glaçures, et sur l’entretien de nos pièces.',
  },

  sectionWords('blogIndex', {
    eyebrow: 'Carnet',
    heading: 'De l’établi',
    highlight: 'et du four',
    intro: 'Écrit de temps à autre, surtout pendant que quelque chose sèche.',
  }),

  sectionWords('newsletterForm', {
    heading: 'Sachez quand',
    highlight: 'le four s’ouvre',
    intro: 'Une courte lettre après chaque cuisson, avec ce qui en est sorti.',
    buttonLabel: 'Recevoir la lettre',
  }),
)
