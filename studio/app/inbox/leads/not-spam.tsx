import {Button} from '@sanity/ui'
import {useState} from 'react'
import {CONSULTATION_MS} from '../../../../schemas/booking/defaults.ts'
import type {Schedule} from '../../../../schemas/booking/schedule.ts'
import {isClosedAt} from '../../../../schemas/booking/slots.ts'
import {isAgreed, type Booking, type Lead} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {restoreFromSpam} from '../../../../schemas/inbox/spam.ts'
import {formatMoment} from '../../../../schemas/rules/dates.ts'
import {useModel} from '../../config/model-context.tsx'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {Ask} from '../../parts/ask.tsx'
import {Buttons, Typed} from '../../parts/layout.tsx'
import {useChange} from '../../parts/use-change.ts'
import {useNow} from '../../parts/use-now.ts'
import {OpenLead} from '../parts/links.tsx'

const RIVAL_QUERY = `*[_type == "slotClaim" && ${IS_PRIVATE} && startsAt > $from && startsAt < $to][0] {
  "lead": {"_ref": {"_ref": booking}->lead}->{_id, name}
}`

export interface StatusProps {
  lead: Lead
  booking: Booking | null
  schedule: Schedule
}

/** Undoes Spam. If the consultation's time has gone meanwhile, it says so first. */
export function NotSpam({lead, booking, schedule}: StatusProps) {
  const {hasHooks} = useModel()
  const {change, busy} = useChange()
  const [asking, setAsking] = useState(false)
  const now = useNow()
  const waiting = booking?.status === 'unplaced' ? booking : undefined
  const start = Date.parse(waiting?.startsAt ?? '') || 0
  const rival = useLiveQuery<{lead: Pick<Lead, '_id' | 'name'> | null} | null>(
    RIVAL_QUERY,
    IS_PRIVATE,
    {
      from: new Date(start - CONSULTATION_MS).toISOString(),
      to: new Date(start + CONSULTATION_MS).toISOString(),
    },
  )
  // A trapped request was never promised its time, so it needs one that can still be booked.
  const hasLapsed =
    waiting && lead.spamReason && (start < now.getTime() || isClosedAt(waiting.startsAt, schedule))
  const isFree = !rival && !hasLapsed
  const restore = (at: Date) => restoreFromSpam(lead, booking, isFree, schedule, at, hasHooks)

  return (
    <Buttons>
      <Button
        text="Not spam"
        tone="primary"
        disabled={busy || rival === undefined}
        onClick={() => (isFree ? void change('No longer spam', restore) : setAsking(true))}
      />
      <Typed size={1} muted>
        {lead.spamReason ?? 'Marked as spam.'} It sends no mail and holds no time.
      </Typed>
      {asking && waiting && (
        <Ask
          title="Their time is no longer free"
          action="Restore without a time"
          done="No longer spam. Give them a new time, or cancel."
          mutations={isFree ? undefined : restore}
          onClose={() => setAsking(false)}
        >
          <Typed size={1}>
            {lead.name} {isAgreed(waiting) ? 'has a confirmed invite for' : 'asked for'}{' '}
            {formatMoment(waiting.startsAt, schedule.timeZone)}.{' '}
            {rival
              ? `${rival.lead?.name ?? 'Someone else'} has booked that time since.`
              : 'That time can no longer be booked.'}
          </Typed>
          <Typed size={1}>
            Restore this enquiry, then give it a new time or cancel it. Nobody is told until you do.
            {rival && ' Or move the other booking first, and come back.'}
          </Typed>
          <Buttons>
            {rival?.lead && <OpenLead id={rival.lead._id} text="Open the other booking" />}
          </Buttons>
        </Ask>
      )}
    </Buttons>
  )
}
