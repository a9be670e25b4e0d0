import {formSettings} from '../../../../schemas/documents/form-settings.ts'
import {formSettingsIn} from '../../../../schemas/forms/standard-wording.ts'
import {fr} from '../../../../schemas/languages/catalogues/fr.ts'
import {completeObject} from '../../../../schemas/values/complete.ts'
import {p} from '../../builders/text.ts'
import {translated} from '../../builders/translations.ts'
import {forms as original} from '../form-settings.ts'
import {FRENCH} from './french.ts'

const own = {
  projectTypes: [
    {value: 'furniture', label: 'Un meuble'},
    {value: 'tableware', label: 'Un service de vaisselle'},
    {value: 'trade', label: 'Un restaurant ou une auberge'},
    {value: 'visit', label: 'Une simple visite'},
  ],
  budgets: [
    {value: 'under-1k', label: 'Moins de 1 000 $'},
    {value: '1k-5k', label: 'De 1 000 $ à 5 000 $'},
    {value: 'over-5k', label: 'Plus de 5 000 $'},
    {value: 'not-sure', label: 'Je ne sais pas encore'},
  ],
  privacyNote: [
    p(
      'Vos renseignements ne servent qu’à ce que vous nous demandez ici. Consultez notre [politique de confidentialité](/privacy).',
    ),
  ],
  contact: {
    title: 'Merci, nous avons votre message',
    text: 'Nous répondons dès que nous avons les mains propres, en deux jours ouvrables au plus.',
  },
}

/** The other answers and the mails are the catalogue's, stored so that staff see them in French. */
export const forms = translated(
  original,
  FRENCH,
  completeObject(formSettings, formSettingsIn(original, own, fr)),
)
