import {stegaClean} from '@sanity/client/stega'
import type {ImageUrlBuilder} from '@sanity/image-url'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import type {Routing} from '../../../../schemas/model/routing.ts'
import type {Shape} from '../../../../schemas/values/shape.ts'
import type {Params} from '../source/params.ts'
import type {Source} from '../source/source.ts'
import type {Timeline} from '../source/timeline.ts'

/** Everything that resolving one value may use. */
export interface Scope {
  model: Model
  routing: Routing
  /** The reader's. */
  locale: Locale
  /** True if that is not the language of the settings, whose words then come from translations. */
  isTranslated: boolean
  /** Set within menus that have no translation into the reader's language. */
  isForeign?: boolean
  source: Source
  images: ImageUrlBuilder
  /** A file asset's address is this and its file name. */
  filesUrl: string
  /** Whether the store can keep what visitors attach private. */
  keepsFiles: boolean
  timeline: Timeline
  params: Params
  /** The office's. */
  timeZone: string
  country?: string
  /** What the placeholders in texts stand for. */
  facts: Record<string, string>
  /** Where the value is stored, for the log. */
  at: string
  documentType?: string
  /** The document whose page is being made. */
  pageId?: string
  /** How many lists and references lie between the page and this value. */
  depth: number
  /** A preview also shows what is waiting for its time. */
  preview?: 'editable' | 'shared'
  warn: (at: string, problem: string) => void
  /** Resolves a nested value, at once or by a promise. Undefined means missing or unusable. */
  resolve: Resolver
}

export type Resolver = (shape: Shape, value: unknown, scope: Scope) => unknown

/** What a link resolves to when its target is not published. A card that holds one is left out. */
export const GONE = Symbol('gone')

export const within = (scope: Scope, step: string): Scope => ({...scope, at: scope.at + step})

/** Logs why a value is left out. */
export function reject(scope: Scope, problem: string): undefined {
  scope.warn(scope.at, problem)
  return undefined
}

/** Cleaning goes through JSON, and most texts have no character that could be a mark. */
const cleaned = (text: string) => (/[\u2000-\uffff]/.test(text) ? stegaClean(text) : text)

/** A string that code reads, without the invisible characters that click-to-edit adds. */
export const tokenOf = (value: unknown) =>
  typeof value === 'string' ? cleaned(value).trim() || undefined : undefined
