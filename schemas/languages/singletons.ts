// The singletons that have a version in each language. Those are found by id alone, and have no group.
import {settingsTranslation} from '../documents/settings-translation.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'

export interface Singleton {
  id: string
  title: string
  type: string
  translatedType: string
}

export const TRANSLATED_SINGLETONS: Singleton[] = [
  {
    id: SINGLETON_IDS.navigation,
    title: 'Navigation',
    type: 'navigation',
    translatedType: 'navigation',
  },
  {
    id: SINGLETON_IDS.siteSettings,
    title: 'Site settings',
    type: 'siteSettings',
    translatedType: settingsTranslation.name,
  },
  {
    id: SINGLETON_IDS.formSettings,
    title: 'Forms and mail',
    type: 'formSettings',
    translatedType: 'formSettings',
  },
]
