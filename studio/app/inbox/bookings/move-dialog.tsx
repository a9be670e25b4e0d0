import {Button, TextInput} from '@sanity/ui'
import {useState} from 'react'
import type {Schedule} from '../../../../schemas/booking/schedule.ts'
import {
  bookableDays,
  CLAIMS_QUERY,
  claimsParams,
  slotsOn,
} from '../../../../schemas/booking/slots.ts'
import {isCalendarDay} from '../../../../schemas/forms/rules.ts'
import {move} from '../../../../schemas/inbox/booking-changes.ts'
import type {Booking} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {dayIn, zoneNameOf} from '../../../../schemas/rules/dates.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {Ask} from '../../parts/ask.tsx'
import {Labelled, Buttons, Typed} from '../../parts/layout.tsx'

/** Staff are not held to the notice period or the horizon. */
export function MoveDialog({
  booking,
  schedule,
  onClose,
}: {
  booking: Booking
  schedule: Schedule
  onClose: () => void
}) {
  const [now] = useState(() => new Date())
  const [day, setDay] = useState(dayIn(new Date(booking.startsAt), schedule.timeZone))
  const [startsAt, setStartsAt] = useState<string>()
  const claims = useLiveQuery<string[]>(CLAIMS_QUERY, IS_PRIVATE, claimsParams(now))
  const slots =
    claims && isCalendarDay(day) ? slotsOn(day, {...schedule, noticeHours: 0}, claims, now) : []
  const chosen = slots.find((slot) => slot.startsAt === startsAt && slot.state === 'free')
  const isOpen = slots.some(({state}) => state === 'free')

  return (
    <Ask
      title="Choose a new time"
      action="Move and send email"
      done="Consultation moved"
      mutations={chosen && ((at) => move(booking, chosen.startsAt, at))}
      onClose={onClose}
    >
      <Labelled label="Date">
        <TextInput
          type="date"
          min={bookableDays(schedule, now).today}
          value={day}
          onChange={({currentTarget}) => setDay(currentTarget.value)}
        />
      </Labelled>
      <Buttons>
        {slots.map((slot) => (
          <Button
            key={slot.time}
            text={slot.time}
            mode={slot === chosen ? 'default' : 'ghost'}
            aria-pressed={slot === chosen}
            disabled={slot.state !== 'free'}
            onClick={() => setStartsAt(slot.startsAt)}
          />
        ))}
      </Buttons>
      <Typed size={1} muted>
        {claims && !isOpen
          ? 'No time is free on that day.'
          : `Times are in ${zoneNameOf(schedule.timeZone)}.`}
      </Typed>
    </Ask>
  )
}
