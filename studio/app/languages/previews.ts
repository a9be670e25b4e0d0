import type {DocumentDefinition, PreviewConfig, SchemaTypeDefinition} from 'sanity'
import {wording} from '../../../schemas/documents/wording.ts'
import {tagOf} from '../../../schemas/languages/languages.ts'
import {languageName} from '../../../schemas/languages/names.ts'
import {plainTextOf} from './plain-text.ts'
import {TRANSLATED_SINGLETONS} from '../../../schemas/languages/singletons.ts'

const TITLES = ['title', 'name', 'label', 'heading']

/** Sanity guesses only for a type that has no preview at all. */
function guessed({fields}: DocumentDefinition): PreviewConfig {
  const strings = fields.filter(({type}) => type === 'string').map(({name}) => name)
  const title = TITLES.find((name) => strings.includes(name)) ?? strings[0] ?? '_id'
  const media = fields.find(({type}) => type === 'image')?.name
  return {select: {title, ...(media && {media})}}
}

const asText = (value: unknown) => (typeof value === 'number' ? String(value) : plainTextOf(value))

function previewWithLanguage(type: DocumentDefinition): PreviewConfig {
  const {select, prepare} = type.preview ?? guessed(type)
  return {
    select: {...select, namedLanguage: 'language'},
    prepare({namedLanguage, ...selected}, options) {
      const stock = prepare?.(selected, options) ?? {
        ...selected,
        title: asText(selected.title),
        subtitle: asText(selected.subtitle),
        description: asText(selected.description),
      }
      const language = tagOf(namedLanguage)
      if (!language) return stock
      return {
        ...stock,
        subtitle: [languageName(language), stock.subtitle].filter(Boolean).join(' · '),
      }
    },
  }
}

const ONE_IN_EACH = new Set([
  wording.name,
  ...TRANSLATED_SINGLETONS.map((each) => each.translatedType),
])

const isDocument = (type: SchemaTypeDefinition): type is DocumentDefinition =>
  type.type === 'document'

/** Versions often share a title, so one that names its language shows it in lists, pickers and search. */
export const withLanguageShown = (
  type: SchemaTypeDefinition,
  translatable: ReadonlySet<string>,
): SchemaTypeDefinition =>
  isDocument(type) && (translatable.has(type.name) || ONE_IN_EACH.has(type.name))
    ? {...type, preview: previewWithLanguage(type)}
    : type
