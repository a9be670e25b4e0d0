import {withFiles} from '../uploads/uploads.ts'
import {answersTo, senderIn, releasedIn} from '../../../../schemas/forms/answers.ts'
import {holdsSlot, type Booking, type Lead} from '../../../../schemas/inbox/documents.ts'
import {bookingIdOf, IS_PRIVATE, leadId} from '../../../../schemas/inbox/ids.ts'
import {followUp} from '../../../../schemas/inbox/lead-changes.ts'
import {enqueue} from '../../../../schemas/inbox/mutations.ts'
import {commit, untilSettled} from '../../base/commit.ts'
import {keyFor} from '../../base/keys.ts'
import type {InboxOptions} from '../records/inbox.ts'
import type {Accepted} from './accepted.ts'
import {readyToPlace} from './booking/place-booking.ts'
import {FORM_LIMITS} from './limits.ts'
import {Refusal} from './refusal.ts'

const REPEAT_WITHIN_MS = 24 * 3_600_000
/** With no address, the same answers may well be somebody else's. */
const NAMELESS_REPEAT_WITHIN_MS = 10 * 60_000

const EARLIER_QUERY = `*[_type == "lead" && ${IS_PRIVATE}
  && (lower(email) == lower($email) || fingerprint == $fingerprint)] {
  _id, email, formType, status, receivedAt, fingerprint
}`

type Earlier = Pick<
  Lead,
  '_id' | 'email' | 'formType' | 'status' | 'receivedAt' | 'fingerprint'
> & {
  booking?: Booking | null
}

async function loadEarlier(
  {client}: InboxOptions,
  email: string,
  fingerprint: string,
): Promise<Earlier[]> {
  const leads = await client.fetch<Earlier[]>(EARLIER_QUERY, {email, fingerprint})
  const ids = leads.map(({_id}) => bookingIdOf(_id))
  const bookings = await client.fetch<Booking[]>('*[_id in $ids]', {ids})
  return leads.map((lead) => ({...lead, booking: bookings.find((each) => each.lead === lead._id)}))
}

/** A request that has since been moved, cancelled or declined may be made again. */
const stillStands = (
  {receivedAt, booking, email}: Earlier,
  startsAt: string | undefined,
  now: Date,
) =>
  booking && booking.status !== 'unplaced'
    ? holdsSlot(booking) && booking.startsAt === startsAt
    : now.getTime() - Date.parse(receivedAt) <
      (email ? REPEAT_WITHIN_MS : NAMELESS_REPEAT_WITHIN_MS)

function checkCap(earlier: Earlier[], isBooking: boolean, now: Date, {locale, form}: Accepted) {
  const {words} = locale
  const upcoming = ({booking}: Earlier) =>
    booking && holdsSlot(booking) && booking.startsAt > now.toISOString()
  const unanswered = ({formType, status}: Earlier) =>
    formType !== 'consultation' && status === 'new'
  if (isBooking && earlier.filter(upcoming).length >= FORM_LIMITS.upcomingConsultationsPerEmail) {
    throw new Refusal(429, words[form.appointment ? 'appointment' : 'refusals'].manyBookings)
  }
  if (!isBooking && earlier.filter(unanswered).length >= FORM_LIMITS.unansweredMessagesPerEmail) {
    throw new Refusal(429, words.refusals.manyMessages)
  }
}

/** One try. `conflict` means that a simultaneous request took the same id or the same slot. */
export async function tryToStore(
  formType: Lead['formType'],
  form: Accepted,
  options: InboxOptions,
) {
  const {values, source, spamReason, schedule, language} = form
  const now = options.now()
  const isBooking = formType === 'consultation'
  const {questions, origin, acknowledges} = form.form
  const {name, email} = senderIn(questions, values)
  const fingerprint = keyFor(
    options.secret,
    formType === 'form' ? origin?.form : (form.form.appointment?.id ?? formType),
    values,
    spamReason,
    ...form.attached.map(({stored}) => stored?.sha256),
    ...(form.download ? [form.download.token] : []),
    ...(email ? [] : [form.network]),
  )
  // Claims first: a twin request that commits in between is then seen as a repeat, not as a rival.
  const place = isBooking ? await readyToPlace(form, options) : undefined
  const earlier = await loadEarlier(options, email ?? '', fingerprint)
  const twins = earlier.filter((lead) => lead.fingerprint === fingerprint)

  const placed = place?.(twins.flatMap(({booking}) => booking ?? []))
  if (placed === 'repeat') return placed
  const startsAt = placed?.startsAt
  // What staff took for spam is no reason to drop a message that its sender cares to repeat.
  const counted = twins.filter(({status}) => spamReason ?? status !== 'spam')
  if (counted.some((twin) => stillStands(twin, startsAt, now))) return 'repeat'
  if (!spamReason && email) checkCap(earlier, isBooking, now, form)

  const _id = leadId(`${fingerprint}-${twins.length}`)
  const answers = answersTo(questions, values, form.locale)
  const status = spamReason ? 'spam' : 'new'
  const lead = {
    _id,
    ...releasedIn(formType, values, answers),
    ...origin,
    name: name ?? email ?? origin?.formTitle,
    email,
    answers: withFiles(answers, form.attached),
    download: form.download,
    formType,
    status,
    spamReason,
    unacknowledged: spamReason && !acknowledges ? true : undefined,
    source,
    language,
    fingerprint,
    receivedAt: now.toISOString(),
  }
  const stored = await commit(options.client, [
    {create: {_type: 'lead', ...lead}},
    ...(placed?.mutationsFor(_id) ?? []),
    ...(spamReason || !acknowledges || !email ? [] : [enqueue('acknowledgement', _id, now)]),
    ...(spamReason
      ? []
      : followUp(lead, schedule, now, {startsAt, hasHooks: options.model.hasHooks})),
  ])
  return stored ? 'new' : 'conflict'
}

/** Stores the lead, its booking, its slot's claim and its mail in one transaction, or none of them. */
export const storeLead = (formType: Lead['formType'], form: Accepted, options: InboxOptions) =>
  untilSettled(() => tryToStore(formType, form, options))
