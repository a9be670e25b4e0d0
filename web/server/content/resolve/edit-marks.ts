import type {FilterDefault} from '@sanity/client/stega'
import {createDataAttribute} from '@sanity/visual-editing/create-data-attribute'
import {settingsTranslation} from '../../../../schemas/documents/settings-translation.ts'
import {wording} from '../../../../schemas/documents/wording.ts'
import {LANGUAGE_FIELDS} from '../../../../schemas/languages/languages.ts'
import type {Scope} from './scope.ts'

const STUDIO_URL = '/studio'

/** Settings become placeholders inside other texts, where their marks would point the wrong way. */
const UNMARKED_TYPES = new Set<string>([
  'siteSettings',
  'siteStructure',
  'formSettings',
  'bookingSettings',
  'redirect',
  settingsTranslation.name,
  wording.name,
])

const CODES = new Set<unknown>(['kind', ...LANGUAGE_FIELDS])

const marksText: FilterDefault = (field) =>
  !UNMARKED_TYPES.has(field.sourceDocument._type) &&
  !CODES.has(field.sourcePath.at(-1)) &&
  field.value.trim() !== '' &&
  field.filterDefault(field)

/** Makes the client add invisible characters to each text, which lead a click back to its field. */
export const STEGA = {enabled: true, studioUrl: STUDIO_URL, filter: marksText}

/** The same for what is not text: the `data-sanity` value of the place that a scope is at. */
export function editMarkOf({at, documentType, preview}: Scope): string | undefined {
  const [, id, path] = /^([^.]+)\.(.+)$/.exec(at) ?? []
  if (preview !== 'editable' || !id || !path || !documentType) return undefined
  const keyed = path.replace(/\[([^\]]+)\]/g, '[_key=="$1"]')
  return createDataAttribute({baseUrl: STUDIO_URL, id, type: documentType, path: keyed}).toString()
}
