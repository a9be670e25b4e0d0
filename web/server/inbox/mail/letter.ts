import type {formSettings} from '../../../../schemas/documents/form-settings.ts'
import type {Detail} from '../../../../schemas/inbox/describe-lead.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Resolved} from '../../../../schemas/values/infer.ts'
import type {Link} from '../../../../schemas/values/resolved.ts'
import type {Invite} from './invite.ts'

/** One mail, before it is laid out as text and HTML. Every string in it is plain text. */
export interface Letter {
  to: string[]
  replyTo?: {name: string; address: string}
  subject: string
  text: string
  details?: Pick<Detail, 'label' | 'value'>[]
  /** Its details are a stranger's words, in which only their own address becomes a link. */
  quotesVisitor?: boolean
  action?: Link
  invite?: Invite
  unsubscribeUrl?: string
}

/** The settings that mail is written from, in its reader's language. */
export interface Office {
  locale: Locale
  company: string
  siteUrl: string
  timeZone: string
  staff: string[]
  /** Those whom the settings name to review drafts. */
  reviewers: string[]
  meetingLink: string | undefined
  /** The lead's own form, as it is published now. */
  form: unknown
  facts: Record<string, string>
  forms: Resolved<typeof formSettings>
}
