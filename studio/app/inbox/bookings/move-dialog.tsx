import {Button, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {useClient} from 'sanity'
import type {Slot} from '../../../../schemas/booking/defaults.ts'
import {claimsAlone, NO_DIARIES, seatAt} from '../../../../schemas/booking/diaries.ts'
import {SCHEDULE_QUERY, scheduleFor, type Schedule} from '../../../../schemas/booking/schedule.ts'
import {bookableDays, slotsOn} from '../../../../schemas/booking/slots.ts'
import {move} from '../../../../schemas/inbox/booking-changes.ts'
import {holdsSlot, type Booking} from '../../../../schemas/inbox/documents.ts'
import {dayIn, isCalendarDay, zoneNameOf} from '../../../../schemas/rules/dates.ts'
import {API} from '../../data/use-live-query.ts'
import {Ask} from '../../parts/ask.tsx'
import {Labelled, Buttons, Caution, Typed} from '../../parts/layout.tsx'
import {useNow} from '../../parts/use-now.ts'
import {nounFor} from './noun.ts'
import {useDiaries} from './use-diaries.ts'

/** Staff are not held to the notice period or the horizon, nor to a host's own calendar. */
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
  const {diaries, reread} = useDiaries(booking, now)
  const [day, setDay] = useState(dayIn(new Date(booking.startsAt), schedule.timeZone))
  const [startsAt, setStartsAt] = useState<string>()
  const slots =
    diaries && isCalendarDay(day)
      ? slotsOn(day, {...schedule, noticeHours: 0}, claimsAlone(diaries), now)
      : []
  const isBusy = (slot: Slot) =>
    slot.state === 'free' && diaries && !seatAt(slot.startsAt, schedule, diaries)
  const chosen = slots.find((slot) => slot.startsAt === startsAt && slot.state === 'free')
  const isOwn = (slot: Slot) => holdsSlot(booking) && slot.startsAt === booking.startsAt
  const isOpen = slots.some(({state}) => state === 'free')

  /** By the settings and the diaries as they are now, in case this tab has missed a change. */
  async function moveTo(slot: Slot, at: Date) {
    const [stored, held] = await Promise.all([client.fetch<unknown>(SCHEDULE_QUERY), reread(at)])
    const current = scheduleFor(booking, stored)
    const offered = slotsOn(day, {...current, noticeHours: 0}, NO_DIARIES, at)
    if (!offered.some((each) => each.startsAt === slot.startsAt && each.state === 'free'))
      throw new Error('That time has passed, or has been closed under Booking.')
    // A calendar is overruled only after the warning.
    const seat = seatAt(slot.startsAt, current, isBusy(slot) ? claimsAlone(held) : held)
    if (!seat) throw new Error('That time has just been taken. Choose another.')
    return move(booking, seat, at)
  }

  return (
    <Ask
      title="Choose a new time"
      action="Move and send email"
      done={`${nounFor(booking).Noun} moved`}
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
            text={
              isOwn(slot) ? `${slot.time} (now)` : isBusy(slot) ? `${slot.time} (busy)` : slot.time
            }
            mode={slot === chosen ? 'default' : 'ghost'}
            aria-pressed={slot === chosen}
            disabled={slot.state !== 'free' || isOwn(slot)}
            onClick={() => setStartsAt(slot.startsAt)}
          />
        ))}
      </Buttons>
      {chosen && isBusy(chosen) && (
        <Caution>
          The host’s own calendar is busy then, or could not be read. You can still move it there.
        </Caution>
      )}
      <Typed size={1} muted>
        {diaries && !isOpen
          ? 'No time is free on that day.'
          : `Times are in ${zoneNameOf(schedule.timeZone)}.`}
      </Typed>
    </Ask>
  )
}
