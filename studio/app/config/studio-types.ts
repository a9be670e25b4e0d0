import type {SchemaTypeDefinition} from 'sanity'
import type {Model} from '../../../schemas/model/model.ts'
import type {IconName} from '../../../schemas/rules/icons.ts'
import {withInput} from '../inputs/attach-inputs.ts'
import {withLanguageShown} from '../languages/previews.ts'
import {iconOf} from './icons.tsx'

const TYPE_ICONS: Record<string, IconName> = {
  page: 'app-window',
  post: 'newspaper',
  author: 'pen-tool',
  category: 'tag',
  testimonial: 'quote',
  sharedSection: 'repeat',
  form: 'clipboard-check',
  redirect: 'route',
  siteSettings: 'settings',
  navigation: 'compass',
  siteStructure: 'layers',
  formSettings: 'mail',
  bookingSettings: 'calendar-check',
  appointment: 'calendar-check',
  host: 'users',
  inboxSettings: 'bell',
  'pagewright.settingsTranslation': 'settings',
  'pagewright.wording': 'message-circle',
  siteLink: 'link',
  table: 'table',
}

/** The content model with what schemas/ cannot hold: React components, attached by type name. */
export const studioTypesOf = ({schemaTypes, sections, collections, translatable}: Model) =>
  schemaTypes
    .map(withInput)
    .map((type) => withLanguageShown(type, translatable))
    .map((type): SchemaTypeDefinition => {
      const icon =
        (sections.get(type.name) ?? collections.get(type.name))?.icon ?? TYPE_ICONS[type.name]
      return icon ? {...type, icon: iconOf(icon)} : type
    })
