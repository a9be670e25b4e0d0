import type {ArrayDefinition, SchemaTypeDefinition} from 'sanity'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import type {IconName} from '../../../schemas/rules/icons.ts'
import {HostInput} from '../calendars/host-input.tsx'
import {iconOf} from '../config/icons.tsx'
import {RetentionInput} from '../inbox/retention-input.tsx'
import {LanguagesInput} from '../languages/settings/languages-input.tsx'
import {CategoryNamesInput, OptionsInput} from '../languages/translate/choice-names.tsx'
import {MessagesInput} from '../languages/wording/messages-input.tsx'
import {CategoryInput, PageKindInput, PageListInput} from './choice-input.tsx'
import {IconInput} from './icon-input.tsx'
import {LOOK_INPUTS} from './look/look-inputs.ts'
import {SeoInput} from './seo/seo-input.tsx'
import {GridInput} from './table/grid-input.tsx'
import {TablePreview} from './table/table-preview.tsx'
import {LongTextInput} from './text/long-text-input.tsx'
import {thumbnailOf} from './thumbnails.ts'

type Attach = (type: SchemaTypeDefinition) => object

const EMBED_ICONS: Record<string, IconName> = {
  image: 'image',
  imageGallery: 'camera',
  table: 'table',
  videoClip: 'video',
  note: 'lightbulb',
  code: 'code',
  download: 'download',
  siteLink: 'megaphone',
}

const FIELD_ICONS: Record<string, IconName> = {
  textField: 'feather',
  longTextField: 'file-text',
  emailField: 'mail',
  phoneField: 'phone',
  numberField: 'gauge',
  dateField: 'calendar-days',
  choiceField: 'target',
  choicesField: 'list-checks',
  consentField: 'check',
  fileField: 'paperclip',
  step: 'flag',
}

const isList = (type: {type: string}): type is ArrayDefinition => type.type === 'array'

const fieldsWith = (type: SchemaTypeDefinition, inputs: Record<string, unknown>) =>
  'fields' in type
    ? type.fields?.map((field) =>
        inputs[field.name] ? {...field, components: {input: inputs[field.name]}} : field,
      )
    : []

const withThumbnails: Attach = (type) => {
  const options = isList(type) ? type.options : undefined
  const views = [{name: 'grid', previewImageUrl: thumbnailOf}, {name: 'list'}]
  return {options: {...options, insertMenu: {...options?.insertMenu, views}}}
}

const membersWith = (type: {type: string}, icons: Record<string, IconName>) =>
  (isList(type) ? type.of : []).map((member) => {
    const icon = icons[member.name ?? member.type]
    return icon ? {...member, icon: iconOf(icon)} : member
  })

const withFieldIcons: Attach = (type) => ({
  fields: ('fields' in type ? type.fields : [])?.map((field) =>
    field.name === 'fields' ? {...field, of: membersWith(field, FIELD_ICONS)} : field,
  ),
})

const BY_TYPE: Record<string, Attach> = {
  sections: withThumbnails,
  oneSection: withThumbnails,
  icon: () => ({components: {input: IconInput}}),
  pageKind: () => ({components: {input: PageKindInput}}),
  pageList: () => ({components: {input: PageListInput}}),
  menuPageList: () => ({components: {input: PageListInput}}),
  projectCategory: () => ({components: {input: CategoryInput}}),
  host: () => ({components: {input: HostInput}}),
  seo: () => ({components: {input: SeoInput}}),
  blockContent: (type) => ({
    components: {input: LongTextInput},
    of: membersWith(type, EMBED_ICONS),
  }),
  form: withFieldIcons,
  appointment: withFieldIcons,
  siteSettings: (type) => ({fields: fieldsWith(type, {...LOOK_INPUTS, languages: LanguagesInput})}),
  inboxSettings: (type) => ({fields: fieldsWith(type, {eraseAfterMonths: RetentionInput})}),
  formSettings: (type) => ({
    fields: fieldsWith(type, {projectTypes: OptionsInput, budgets: OptionsInput}),
  }),
  'pagewright.settingsTranslation': (type) => ({
    fields: fieldsWith(type, {projectCategories: CategoryNamesInput}),
  }),
  'pagewright.wording': (type) => ({fields: fieldsWith(type, {messages: MessagesInput})}),
  // Sanity lists it among what refers to a document, before that is unpublished or deleted.
  [GROUP_TYPE]: () => ({
    preview: {
      prepare: () => ({
        title: 'Translations',
        subtitle: 'No obstacle: the other versions stay as they are.',
      }),
    },
  }),
  table: (type) => ({
    fields: fieldsWith(type, {rows: GridInput}),
    components: {preview: TablePreview},
    options: {modal: {type: 'dialog', width: 2}},
  }),
}

/** The type with its own input, if it has one. */
export const withInput = (type: SchemaTypeDefinition): SchemaTypeDefinition => ({
  ...type,
  ...BY_TYPE[type.name]?.(type),
})
