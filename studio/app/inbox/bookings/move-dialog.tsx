import {Button, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {useClient} from 'sanity'
import type {Slot} from '../../../../schemas/booking/defaults.ts'
import {SCHEDULE_QUERY, scheduleOf, type Schedule} from '../../../../schemas/booking/schedule.ts'
import {
  bookableDays,
  CLAIMS_QUERY,
  claimsParams,
  slotsOn,
} from '../../../../schemas/booking/slots.ts'
import {move} from '../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {dayIn, isCalendarDay, zoneNameOf} from '../../../../schemas/rules/dates.ts'
import {API, useLiveQuery} from '../../data/use-live-query.ts'
import {Ask} from '../../parts/ask.tsx'
import {Labelled, Buttons, Typed} from '../../parts/layout.tsx'
import {useNow} from '../../parts/use-now.ts'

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
  const client = useClient(API)
  const now = useNow()
  const [claimed] = useState(() => claimsParams(now, booking._id))
  const [day, setDay] = useState(dayIn(new Date(booking.startsAt), schedule.timeZone))
  const [startsAt, setStartsAt] = useState<string>()
  const claims = useLiveQuery<string[]>(CLAIMS_QUERY, IS_PRIVATE, claimed)
  const slots =
    claims && isCalendarDay(day) ? slotsOn(day, {...schedule, noticeHours: 0}, claims, now) : []
  const chosen = slots.find((slot) => slot.startsAt === startsAt && slot.state === 'free')
  const isOwn = (slot: Slot) => holdsSlot(booking) && slot.startsAt === booking.startsAt
  const isOpen = slots.some(({state}) => state === 'free')

  /** By the settings as they are now, in case this tab has missed a change. */
  async function moveTo({startsAt: wanted}: Slot, at: Date) {
    const current = scheduleOf(await client.fetch<unknown>(SCHEDULE_QUERY))
    const offered = slotsOn(day, {...current, noticeHours: 0}, [], at)
    if (offered.some((slot) => slot.startsAt === wanted && slot.state === 'free'))
      return move(booking, wanted, at)
    throw new Error('That time has passed, or has been closed under Booking.')
  }

  return (
    <Ask
      title="Choose a new time"
      action="Move and send email"
      done="Consultation moved"
      mutations={chosen && ((at) => moveTo(chosen, at))}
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
            text={isOwn(slot) ? `${slot.time} (now)` : slot.time}
            mode={slot === chosen ? 'default' : 'ghost'}
            aria-pressed={slot === chosen}
            disabled={slot.state !== 'free' || isOwn(slot)}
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
