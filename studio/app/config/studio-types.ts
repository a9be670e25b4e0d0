import type {SchemaTypeDefinition} from 'sanity'
import type {IconName} from '../../../schemas/rules/icons.ts'
import {schemaTypes} from '../../../schemas/schema-types.ts'
import {sections} from '../../../schemas/sections/registry.ts'
import {withInput} from '../inputs/attach-inputs.ts'
import {iconOf} from './icons.tsx'

const TYPE_ICONS: Record<string, IconName> = {
  page: 'app-window',
  post: 'newspaper',
  author: 'pen-tool',
  category: 'tag',
  caseStudy: 'briefcase',
  testimonial: 'quote',
  teamMember: 'users',
  sharedSection: 'repeat',
  redirect: 'route',
  siteSettings: 'settings',
  navigation: 'compass',
  formSettings: 'mail',
  bookingSettings: 'calendar-check',
  inboxSettings: 'bell',
  siteLink: 'link',
  table: 'table',
  ...Object.fromEntries(sections.map(({type, icon}) => [type.name, icon])),
}

/** The content model with what schemas/ cannot hold: React components, attached by type name. */
export const studioTypes = schemaTypes.map(withInput).map((type): SchemaTypeDefinition => {
  const icon = TYPE_ICONS[type.name]
  return icon ? {...type, icon: iconOf(icon)} : type
})
