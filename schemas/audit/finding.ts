import {languageName} from '../languages/names.ts'
import type {Model} from '../model/model.ts'
import {pathOf, type Routing} from '../model/routing.ts'
import {publishedIdOf} from '../rules/ids.ts'
import {decodePath} from '../rules/paths.ts'
import {nameOf, stringAt, type UnknownRecord} from '../rules/records.ts'
import {writtenIn} from './written-in.ts'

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
  /** For an outdated translation: stands for what its original says now. */
  behind?: string
}

/** The name of a document's language, unless that is the one that the site began in. */
export function otherLanguageOf(document: StoredDocument, routing: Routing) {
  const language = writtenIn(document, routing)
  return language && language !== routing.languages.original ? languageName(language) : undefined
}

/** Names a document in a report. */
export function subjectOf(document: StoredDocument, routing: Routing): string {
  const name = nameOf(document) ?? stringAt(document, 'from')
  const path = pathOf(document, routing)
  if (path) return `${name ?? 'Untitled'} (${decodePath(path)})`
  const type = routing.model.documentTypes.get(document._type)?.title ?? document._type
  const language = otherLanguageOf(document, routing)
  if (name) return `${name} (${type.toLowerCase()}${language ? `, ${language}` : ''})`
  return language ? `${type} (${language})` : type
}

export const findingAt = (document: StoredDocument, path: string, message: string): Finding => ({
  document,
  message,
  place: {id: document._id, type: document._type, path},
})

/** About a whole document, which may be a draft. It opens at its first field. */
export const findingOn = (document: StoredDocument, message: string, model: Model) =>
  findingAt(
    {...document, _id: publishedIdOf(document._id)},
    model.documentTypes.get(document._type)?.fields[0]?.name ?? '',
    message,
  )
