import {Button, Flex, Text} from '@sanity/ui'
import {useState, type ReactNode} from 'react'
import {isClosedAt} from '../../../../schemas/booking/slots.ts'
import {visitorsMoment} from '../../../../schemas/booking/when.ts'
import {end} from '../../../../schemas/inbox/booking-changes.ts'
import {
  holdsSlot,
  isAgreed,
  isExpected,
  type Booking,
  type Lead,
} from '../../../../schemas/inbox/documents.ts'
import {markAnswered} from '../../../../schemas/inbox/lead-changes.ts'
import {formatMoment} from '../../../../schemas/rules/dates.ts'
import {Ask} from '../../parts/ask.tsx'
import {Buttons, Caution, Panel, Typed} from '../../parts/layout.tsx'
import {useNow} from '../../parts/use-now.ts'
import {StatusBadge} from '../parts/status-badge.tsx'
import {ConfirmDialog} from './confirm-dialog.tsx'
import {MoveDialog} from './move-dialog.tsx'
import {nounFor} from './noun.ts'
import type {Schedules} from './use-schedule.ts'

interface BookingPanelProps {
  lead: Lead
  booking: Booking
  schedule: Schedules
  /** A line under the time, and one more button. */
  about?: string
  children?: ReactNode
}

export function BookingPanel({lead, booking, schedule: all, about, children}: BookingPanelProps) {
  const schedule = all.of(booking)
  const {noun, Noun} = nounFor(booking)
  const particulars = [
    booking.appointment && `${lead.formTitle ?? booking.title}, ${schedule.minutes} minutes`,
    booking.hostName && `With ${booking.hostName}`,
    booking.place,
  ].filter(Boolean)
  // The booking as it was when the dialog opened: if the visitor changes it meanwhile, the change fails.
  const [asking, setAsking] = useState<{to: 'confirm' | 'move' | 'end'; booking: Booking}>()
  const now = useNow()
  const ask = (to: 'confirm' | 'move' | 'end') => () => setAsking({to, booking})
  const onClose = () => setAsking(undefined)
  const confirmed = isAgreed(booking)
  const expected = lead.status !== 'spam' && isExpected(booking, now)
  const upcoming = expected && holdsSlot(booking)
  const theirs = visitorsMoment(booking, schedule.timeZone)
  const ending = confirmed
    ? ({verb: 'Cancel', status: 'cancelled'} as const)
    : ({verb: 'Decline', status: 'declined'} as const)

  return (
    <Panel label={Noun}>
      <Flex gap={3} align="center" justify="space-between" wrap="wrap">
        <Text weight="semibold">{formatMoment(booking.startsAt, schedule.timeZone)}</Text>
        <StatusBadge status={booking.status} />
      </Flex>
      {about && <Typed>{about}</Typed>}
      {particulars.length > 0 && <Typed size={1}>{particulars.join(' · ')}</Typed>}
      {theirs && (
        <Typed size={1} muted>
          For them: {theirs}
        </Typed>
      )}
      {upcoming && schedule.isOffered && isClosedAt(booking.startsAt, schedule) && (
        <Caution>
          This time is closed under Booking. They still expect it: move it, or keep it.
        </Caution>
      )}
      {expected && !upcoming && (
        <Caution>
          They expect this time, and no longer hold it. Give them a new one, or tell them.
        </Caution>
      )}
      {booking.meetingLink && (
        <Typed size={1} muted>
          Meeting link: {booking.meetingLink}
        </Typed>
      )}
      <Buttons>
        {upcoming && !confirmed && (
          <Button text="Confirm" tone="positive" onClick={ask('confirm')} />
        )}
        {upcoming && confirmed && (!booking.place || booking.meetingLink) && (
          <Button text="Change meeting link" mode="ghost" onClick={ask('confirm')} />
        )}
        {lead.status !== 'spam' && (
          <Button text={upcoming ? 'Move' : 'Give a new time'} mode="ghost" onClick={ask('move')} />
        )}
        {expected && (
          <Button text={ending.verb} mode="ghost" tone="critical" onClick={ask('end')} />
        )}
        {children}
      </Buttons>

      {asking?.to === 'confirm' && (
        <ConfirmDialog lead={lead} booking={asking.booking} onClose={onClose} />
      )}
      {asking?.to === 'move' && (
        <MoveDialog booking={asking.booking} schedule={schedule} onClose={onClose} />
      )}
      {asking?.to === 'end' && (
        <Ask
          title={`${ending.verb} this ${noun}?`}
          action={`${ending.verb} and send email`}
          done={`${Noun} ${ending.status}`}
          tone="critical"
          mutations={(at) => [...end(asking.booking, ending.status, at), ...markAnswered(lead)]}
          onClose={onClose}
        >
          <Typed size={1}>
            {lead.name} is told by email{upcoming && ', and the time becomes free'}.
          </Typed>
        </Ask>
      )}
    </Panel>
  )
}
