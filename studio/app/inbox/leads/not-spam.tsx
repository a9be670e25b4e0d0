import {Button} from '@sanity/ui'
import {useState} from 'react'
import {rivalAt, seatForStaff} from '../../../../schemas/booking/diaries.ts'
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
import {useDiaries} from '../bookings/use-diaries.ts'
import type {Schedules} from '../bookings/use-schedule.ts'
import {OpenLead} from '../parts/links.tsx'

const RIVAL_QUERY = `*[_id == $rival][0] {"lead": {"_ref": lead}->{_id, name}}.lead`

export interface StatusProps {
  lead: Lead
  booking: Booking | null
  schedule: Schedules
}

/** Undoes Spam. If the booking's time has gone meanwhile, it says so first. */
export function NotSpam({lead, booking, schedule}: StatusProps) {
  const {hasHooks} = useModel()
  const {change, busy} = useChange()
  const [asking, setAsking] = useState(false)
  const now = useNow()
  const waiting = booking?.status === 'unplaced' ? booking : undefined
  const start = Date.parse(waiting?.startsAt ?? '') || 0
  const own = waiting ? schedule.of(waiting) : schedule
  const {diaries, reread} = useDiaries(waiting, waiting ? new Date(start) : now)
  const isTaken = waiting && diaries && !seatForStaff(waiting.startsAt, own, diaries)
  const rival = (isTaken && rivalAt(waiting.startsAt, own, diaries)) || ''
  const rivalLead = useLiveQuery<Pick<Lead, '_id' | 'name'> | null>(RIVAL_QUERY, IS_PRIVATE, {
    rival,
  })
  // A trapped request was never promised its time, so it needs one that can still be booked.
  const hasLapsed =
    waiting && lead.spamReason && (start < now.getTime() || isClosedAt(waiting.startsAt, own))
  const isFree = !isTaken && !hasLapsed

  async function restore(at: Date) {
    const wantsSeat = waiting && isFree
    const seat = wantsSeat ? seatForStaff(waiting.startsAt, own, await reread(at)) : undefined
    if (wantsSeat && !seat)
      throw new Error('That time has just been taken. Look again, then retry.')
    return restoreFromSpam(lead, booking, seat, schedule, at, hasHooks)
  }

  return (
    <Buttons>
      <Button
        text="Not spam"
        tone="primary"
        disabled={busy || !diaries}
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
              ? `${rivalLead?.name ?? 'Someone else'} has booked that time since.`
              : 'That time can no longer be booked.'}
          </Typed>
          <Typed size={1}>
            Restore this enquiry, then give it a new time or cancel it. Nobody is told until you do.
            {rival && ' Or move the other booking first, and come back.'}
          </Typed>
          <Buttons>
            {rivalLead && <OpenLead id={rivalLead._id} text="Open the other booking" />}
          </Buttons>
        </Ask>
      )}
    </Buttons>
  )
}
