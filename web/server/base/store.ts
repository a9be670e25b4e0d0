import type {HttpBindings} from '@hono/node-server'
import type {SanityClient} from '@sanity/client'
import type {Hono} from 'hono'
import type {Logger} from 'pino'
import type {Model} from '../../../schemas/model/model.ts'

export type NodeEnv = {Bindings: HttpBindings}

export type FetchAsset = (url: string) => Promise<Response>

/** Files that no visitor can reach. The store keeps one while a private document holds it. */
export interface PrivateFiles {
  add: (body: ReadableStream<Uint8Array>) => Promise<{id: string; sha256: string}>
  /** As a download. Undefined if there is none. */
  read: (id: string, wanted: {method: string; range?: string}) => Promise<Response | undefined>
  /** Removes it, unless a document holds it. */
  release: (id: string) => Promise<void>
}

export interface StaffMember {
  id: string
  email: string
  role: string
}

/** A link with which one of the staff sets a password. */
export interface LinkMail {
  occasion: 'invited' | 'reset' | 'forgotten'
  name: string
  email: string
  link: string
}

export type SendLink = (mail: LinkMail) => Promise<void>

/** What the statistics learn of a lead. */
export interface CountedLead {
  /** Its name. */
  form: string
  isBooking: boolean
  source: Record<string, string>
  language: string | undefined
}

/** What work that follows later is given. */
export interface JobOptions {
  model: Model
  client: SanityClient
  now: () => Date
  log: Logger
}

export interface Follower {
  /** The embedded store acknowledges the write once this has settled, and answers queries meanwhile. */
  documentsChanged: (ids: readonly string[]) => void | Promise<void>
  /** Any document may have changed, and the store cannot say which. */
  anythingChanged: () => void
}

/** All that differs between the embedded store and hosted Sanity, as the server sees it. */
export interface Store {
  client: SanityClient
  /** What image and file addresses start with. */
  assetsUrl: string
  fetchAsset: FetchAsset
  /** Hosted Sanity has none: its assets are public. */
  privateFiles?: PrivateFiles
  /** The same in every process of one site. */
  secret: string
  /** True without a token: nothing can be written, and nothing private can be read. */
  readOnly: boolean
  isStaff: (request: Request) => boolean | Promise<boolean>
  /** Hosted Sanity keeps its people to itself. */
  accounts?: {
    list: () => Promise<StaffMember[]>
    mailLinksWith: (send: SendLink) => Promise<void>
  }
  /** These answer before any page does. */
  routes: Hono<NodeEnv>
  /** Why the store refuses everything at present, where that is known. */
  problem?: () => string | undefined
  /** Returns the function that stops it. */
  follow: (follower: Follower) => () => void
  /** Set for a store across a network, which can be slow and counts requests. */
  pace?: {patienceMs: number; longestSleepMs: number; countsEveryMs: number}
}
