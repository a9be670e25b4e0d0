import {pathOf, type Routing} from '../model/routing.ts'
import {nameOf, stringAt, type UnknownRecord} from '../rules/records.ts'

export type StoredDocument = UnknownRecord & {_id: string; _type: string}

/** A field, as the Studio's links name it. */
export interface Place {
  id: string
  type: string
  path: string
}

export interface Finding {
  document: StoredDocument
  message: string
  place: Place
}

/** Names a document in a report. */
export function subjectOf(document: StoredDocument, routing: Routing): string {
  const name = nameOf(document) ?? stringAt(document, 'from')
  const path = pathOf(document, routing)
  if (path) return `${name ?? 'Untitled'} (${path})`
  const type = routing.model.documentTypes.get(document._type)?.title ?? document._type
  return name ? `${name} (${type.toLowerCase()})` : type
}

export const findingAt = (document: StoredDocument, path: string, message: string): Finding => ({
  document,
  message,
  place: {id: document._id, type: document._type, path},
})
