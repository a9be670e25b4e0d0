// What visitors send, and what follows from it. Every id starts with `private.`. Staff work on
// these in the Inbox, through the changes in this folder, never in a document form.
import {GIVEN_FILE_TYPE} from '../forms/private-files.ts'
import {defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {required} from '../fields/validation.ts'
import {SOURCE_LABELS} from '../forms/source.ts'
import type {Stored} from '../values/infer.ts'

const optional = <const Name extends string, const Type extends string>(
  name: Name,
  type: Type,
) => ({name, type})

const always = <const Name extends string, const Type extends string>(name: Name, type: Type) => ({
  name,
  type,
  validation: required('This is missing.'),
})

const oneOf = <const Name extends string, const List extends string[]>(
  name: Name,
  ...list: List
) => ({
  ...always(name, 'string'),
  options: {list: choices(...list)},
})

const kept = {
  type: 'document',
  liveEdit: true,
  readOnly: true,
  __experimental_omnisearch_visibility: false,
} as const

const fileFields = [always('id', 'string'), always('name', 'string'), always('size', 'number')]

export const LEAD_STATUSES = ['new', 'replied', 'won', 'lost', 'spam'] as const

export const lead = defineType({
  ...kept,
  name: 'lead',
  fields: [
    oneOf('formType', 'contact', 'consultation', 'form'),
    /** The id of its form in the original language, and that form's name at the time. */
    optional('form', 'string'),
    optional('formTitle', 'string'),
    /** The id of the translation that was filled in, or of the form itself. */
    optional('formVersion', 'string'),
    /** As they were asked. A lead of format 1 has only the fields below. */
    {
      name: 'answers',
      type: 'array',
      of: [
        {
          name: 'answer',
          type: 'object',
          fields: [
            always('name', 'string'),
            always('kind', 'string'),
            always('label', 'string'),
            /** What other systems are sent: a text, a number, a day, or the codes of options. */
            {name: 'values', type: 'array', of: [{type: 'string'}]},
            /** As people read it. */
            always('text', 'text'),
            /** The keys of the form's field and of the chosen options. */
            optional('field', 'string'),
            {name: 'options', type: 'array', of: [{type: 'string'}]},
            /** The store keeps their bytes for as long as this lead. */
            {
              name: 'files',
              type: 'array',
              of: [{name: 'privateFile', type: 'object', fields: fileFields}],
            },
          ],
        },
      ],
    },
    /** The secret in their link to the form's file, and that file's name at the time. */
    {
      name: 'download',
      type: 'object',
      fields: [
        always('token', 'string'),
        always('name', 'string'),
        /** Set if it was first given later than the lead came. */
        optional('givenAt', 'datetime'),
      ],
    },
    oneOf('status', ...LEAD_STATUSES),
    always('receivedAt', 'datetime'),
    /** The same for a repeated submission. */
    always('fingerprint', 'string'),
    /** Their name or, if the form asks for none, their address or its own name. */
    always('name', 'string'),
    optional('email', 'string'),
    optional('subject', 'string'),
    optional('message', 'text'),
    optional('phone', 'string'),
    optional('company', 'string'),
    optional('projectType', 'string'),
    optional('budget', 'string'),
    optional('preferredDate', 'string'),
    optional('preferredTime', 'string'),
    /** The one that they wrote in, on a site that lists its languages. All mail to them is in it. */
    optional('language', 'string'),
    /** Set if the form's trap caught it, and so nothing has been sent yet. */
    optional('spamReason', 'string'),
    /** Set on a trapped lead whose form sends its senders no mail. */
    optional('unacknowledged', 'boolean'),
    /** What Not spam goes back to. */
    optional('statusBeforeSpam', 'string'),
    {
      name: 'source',
      type: 'object',
      fields: Object.keys(SOURCE_LABELS).map((name) => optional(name, 'string')),
    },
    {
      name: 'thread',
      type: 'array',
      of: [
        {
          name: 'entry',
          type: 'object',
          fields: [
            oneOf('kind', 'note', 'reply'),
            always('at', 'datetime'),
            always('by', 'string'),
            always('text', 'text'),
            optional('subject', 'string'),
          ],
        },
      ],
    },
  ] as const,
})

/** A booking or claim with none of these is a standard consultation, in the office's calendar. */
const held = [
  /** The id of its kind, in the original language. */
  optional('appointment', 'string'),
  optional('minutes', 'number'),
  optional('buffer', 'number'),
  optional('host', 'string'),
] as const

export const booking = defineType({
  ...kept,
  name: 'booking',
  fields: [
    always('lead', 'string'),
    /** `unplaced` holds no slot, though nobody was told so: its lead is, or was, taken for spam. */
    oneOf('status', 'requested', 'confirmed', 'declined', 'cancelled', 'unplaced'),
    always('startsAt', 'datetime'),
    ...held,
    /** As they were when it was made, in the visitor's language. */
    optional('title', 'string'),
    optional('place', 'string'),
    optional('hostName', 'string'),
    /** Rises with each change. Calendars order invites by it, and older mail is not sent. */
    always('sequence', 'number'),
    /** The secret in the visitor's link. */
    always('token', 'string'),
    optional('meetingLink', 'url'),
    /** It has been confirmed at some time, so calendars may hold an invite to withdraw. */
    optional('invited', 'boolean'),
    optional('statusBeforeSpam', 'string'),
    /** The time zone of the visitor's browser. */
    optional('visitorZone', 'string'),
    /** As its lead's. */
    optional('language', 'string'),
  ],
})

export const slotClaim = defineType({
  ...kept,
  name: 'slotClaim',
  fields: [always('booking', 'string'), always('startsAt', 'datetime'), ...held],
})

/** One for each host, and one for the office. Its revision guards each transaction that adds a claim. */
export const diary = defineType({
  ...kept,
  name: 'pagewright.diary',
  /** How many it has ever had. */
  fields: [always('claims', 'number')],
})

export const subscriber = defineType({
  ...kept,
  name: 'subscriber',
  fields: [
    always('email', 'string'),
    oneOf('status', 'pending', 'subscribed', 'unsubscribed', 'spam'),
    always('token', 'string'),
    always('requestedAt', 'datetime'),
    optional('confirmedAt', 'datetime'),
    optional('page', 'string'),
    optional('language', 'string'),
  ],
})

/** One mail or delivery in the outbox. It says what to send; the words are chosen when it goes. */
export const job = defineType({
  ...kept,
  name: 'job',
  fields: [
    oneOf('channel', 'mail', 'backend', 'webhook', 'hook'),
    always('task', 'string'),
    /** The id of a lead, a subscriber or a review. */
    always('about', 'string'),
    oneOf('state', 'waiting', 'sent', 'skipped', 'failed'),
    always('dueAt', 'datetime'),
    always('attempts', 'number'),
    /** The booking's sequence when the job was made. */
    optional('sequence', 'number'),
    /** The key of a reply in the lead's thread, or a review's turn. */
    optional('entry', 'string'),
    /** For an erased person's invite, all that withdrawing it takes. The job is erased once done. */
    {
      name: 'withdrawal',
      type: 'object',
      fields: [
        always('startsAt', 'datetime'),
        optional('title', 'string'),
        optional('minutes', 'number'),
        optional('host', 'string'),
        optional('email', 'string'),
        optional('visitorZone', 'string'),
        optional('language', 'string'),
      ],
    },
    /** An earlier mail to the same person, which must go first. */
    optional('after', 'string'),
    /** The recipients who have it already, while others are tried again. */
    {name: 'reached', type: 'array', of: [{type: 'string'}]},
    optional('retryAt', 'datetime'),
    optional('leasedUntil', 'datetime'),
    optional('finishedAt', 'datetime'),
    optional('problem', 'text'),
  ] as const,
})

/** What a form gives. Staff change it on the form. */
const givenFile = defineType({
  ...kept,
  name: GIVEN_FILE_TYPE,
  fields: [{name: 'file', type: 'object', fields: fileFields}],
})

export const inboxTypes = [lead, booking, slotClaim, diary, subscriber, job, givenFile]

type Kept<Definition> = Stored<Definition> & {_id: string; _rev: string}

export type Lead = Kept<typeof lead>
export type Answer = NonNullable<Lead['answers']>[number]
export type Booking = Kept<typeof booking>
export type Subscriber = Kept<typeof subscriber>
export type Job = Kept<typeof job>

export const holdsSlot = ({status}: Pick<Booking, 'status'>) =>
  status === 'requested' || status === 'confirmed'

/** Whether the visitor takes it for confirmed, which marking it as spam did not change. */
export const isAgreed = ({status, statusBeforeSpam, invited}: Booking) =>
  status === 'unplaced'
    ? (statusBeforeSpam ?? (invited && 'confirmed')) === 'confirmed'
    : status === 'confirmed'

/** Still to come, and not known to the visitor as declined or cancelled. */
export const isExpected = (booking: Booking, now: Date) =>
  (holdsSlot(booking) || booking.status === 'unplaced') &&
  Date.parse(booking.startsAt) > now.getTime()
