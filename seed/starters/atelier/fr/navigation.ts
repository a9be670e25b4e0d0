import {navigation as navigationType} from '../../../../schemas/documents/navigation.ts'
import {translated, wordsOf} from '../../builders/translations.ts'
import {navigation as original} from '../navigation.ts'
import {FRENCH} from './french.ts'

export const navigation = translated(
  original,
  FRENCH,
  wordsOf(navigationType, {
    button: {label: 'Nous visiter'},
    footer: [{title: 'Le travail'}, {title: 'Le lieu'}, {title: 'Petits caractères'}],
  }),
)
