import type {SanityClient} from '@sanity/client'
import type {UnknownRecord} from '../../../schemas/rules/records.ts'

export interface HookContext {
  /** Reads published content. It has the server's rights, so it sees the Inbox too. */
  client: SanityClient
  siteUrl: string
  log: Record<'info' | 'warn' | 'error', (message: string) => void>
}

export interface ArrivedLead {
  /** The same when the hook is tried again. */
  id: string
  formType: string
  /** The id of its form, if that is a document. */
  form?: string
  /** What the visitor filled in, by the field's code. */
  fields: Record<string, string>
  /** The same, under the labels that they saw. Left out where leads are not stored. */
  answers?: {name: string; label: string; values: string[]; text: string}[]
  receivedAt: string
  /** When the consultation is, for a booking. */
  startsAt?: string
  /** The one that they wrote in, on a site that lists its languages. */
  language?: string
  /** Opens it in the Inbox. Left out where leads are not stored. */
  url?: string
}

export interface ServerRoute {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** Such as `/api/events/:slug`. It comes before any page at that address. */
  path: `/${string}`
  handle: (
    request: Request,
    context: HookContext & {params: Record<string, string>},
  ) => Response | Promise<Response>
}

export interface ServerHooks {
  /** Runs once the lead is safely stored, unless it is spam. If it throws, it is tried again. */
  onLead?: (lead: ArrivedLead, context: HookContext) => unknown
  /** Runs after a document has been published. If it throws, that is logged. */
  onPublish?: (
    published: {document: UnknownRecord & {_id: string; _type: string}; path?: string},
    context: HookContext,
  ) => unknown
  routes?: ServerRoute[]
}

/** Only `defineServer` gives one, and only in a file that no browser gets. */
export interface Server {
  readonly hooks: ServerHooks
}

export const hookContextOf = ({client, siteUrl, log}: HookContext): HookContext => ({
  client,
  siteUrl,
  log,
})
