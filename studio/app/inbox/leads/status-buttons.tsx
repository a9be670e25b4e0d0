import {Button, Flex} from '@sanity/ui'
import {useClient} from 'sanity'
import type {Schedule} from '../../../../schemas/booking/schedule.ts'
import {CLAIMS_QUERY, claimsParams, slotsOn} from '../../../../schemas/booking/slots.ts'
import {LEAD_STATUSES, type Booking, type Lead} from '../../../../schemas/inbox/documents.ts'
import {markSpam, restoreFromSpam, setStatus} from '../../../../schemas/inbox/lead-changes.ts'
import {dayIn} from '../../../../schemas/rules/dates.ts'
import {API} from '../../data/use-live-query.ts'
import {useChange} from '../../parts/use-change.ts'
import {Buttons, capitalised, Typed} from '../../parts/layout.tsx'

interface StatusProps {
  lead: Lead
  booking: Booking | null
  schedule: Schedule
}

export function StatusButtons({lead, booking, schedule}: StatusProps) {
  const client = useClient(API)
  const {change, busy} = useChange()

  async function restore(now: Date) {
    const claims = await client.fetch<string[]>(CLAIMS_QUERY, claimsParams(now), {
      perspective: 'raw',
    })
    const day = booking && dayIn(new Date(booking.startsAt), schedule.timeZone)
    const slots = day ? slotsOn(day, {...schedule, noticeHours: 0}, claims, now) : []
    const isFree = slots.some(
      ({startsAt, state}) => startsAt === booking?.startsAt && state === 'free',
    )
    return restoreFromSpam(lead, booking, isFree, schedule, now)
  }

  if (lead.status === 'spam') {
    return (
      <Buttons>
        <Button
          text="Not spam"
          tone="primary"
          disabled={busy}
          onClick={() => void change('Moved to New', restore)}
        />
        <Typed size={1} muted>
          {lead.spamReason ?? 'Marked as spam.'} It sends no mail and holds no time.
        </Typed>
      </Buttons>
    )
  }
  return (
    <Flex as="fieldset" aria-label="Status" gap={2} wrap="wrap" style={{border: 0}}>
      {LEAD_STATUSES.map((status) => (
        <Button
          key={status}
          text={capitalised(status)}
          mode={status === lead.status ? 'default' : 'ghost'}
          aria-pressed={status === lead.status}
          disabled={busy}
          onClick={() =>
            void change(`Marked as ${status}`, () =>
              status === 'spam' ? markSpam(lead, booking) : setStatus(lead, status),
            )
          }
        />
      ))}
    </Flex>
  )
}
