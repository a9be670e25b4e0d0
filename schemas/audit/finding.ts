import {pathOf} from '../rules/paths.ts'
import {stringAt, type UnknownRecord} from '../rules/records.ts'
import {documentTypes} from '../schema-types.ts'

export type StoredDocument = UnknownRecord & {_id: string; _type: string}

/** A field, as the Studio's links name it. */
export interface Place {
  id: string
  type: string
  path: string
}

export interface Finding {
  /** Names the document. */
  subject: string
  message: string
  place: Place
}

const typeTitleOf = ({_type}: StoredDocument) =>
  documentTypes.find(({name}) => name === _type)?.title ?? _type

export const nameOf = (document: unknown) =>
  stringAt(document, 'title') ?? stringAt(document, 'name') ?? stringAt(document, 'from')

export function subjectOf(document: StoredDocument): string {
  const [name, path] = [nameOf(document), pathOf(document)]
  if (path) return `${name ?? 'Untitled'} (${path})`
  return name ? `${name} (${typeTitleOf(document).toLowerCase()})` : typeTitleOf(document)
}

export const findingAt = (document: StoredDocument, path: string, message: string): Finding => ({
  subject: subjectOf(document),
  message,
  place: {id: document._id, type: document._type, path},
})
