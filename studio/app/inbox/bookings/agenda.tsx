import {Button, Heading, Stack} from '@sanity/ui'
import {useState} from 'react'
import {CONSULTATION_MINUTES, MINUTE} from '../../../../schemas/booking/defaults.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {dayIn, formatDay} from '../../../../schemas/rules/dates.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {Empty, Loading, Sheet} from '../../parts/layout.tsx'
import {useNow} from '../../parts/use-now.ts'
import {OpenLead} from '../parts/links.tsx'
import {BookingPanel} from './booking-panel.tsx'
import {useSchedule} from './use-schedule.ts'

const STEP_MS = 30 * MINUTE

const BOOKINGS = `_type == "booking" && ${IS_PRIVATE}`
const HELD = `${BOOKINGS} && status in ["requested", "confirmed"]`
const WITH_LEAD = `{"booking": @, "lead": {"_ref": lead}->}`
const EXPECTED = `${BOOKINGS} && (status in ["requested", "confirmed"]
  || (status == "unplaced" && {"_ref": lead}->status != "spam"))`
const IS_OVER = `dateTime(startsAt) + coalesce(minutes, ${CONSULTATION_MINUTES}) * 60 < dateTime($from)`
const UPCOMING_QUERY = `*[${EXPECTED} && !(${IS_OVER})] | order(startsAt asc) ${WITH_LEAD}`
const PAST_QUERY = `*[${HELD} && ${IS_OVER}] | order(startsAt desc) [0...100] ${WITH_LEAD}`

export function Agenda() {
  const now = useNow()
  const [past, setPast] = useState(false)
  // In steps, so that the clock does not keep asking the store.
  const from = new Date(Math.floor(now.getTime() / STEP_MS) * STEP_MS).toISOString()
  const rows = useLiveQuery<{booking: Booking; lead: Lead | null}[]>(
    past ? PAST_QUERY : UPCOMING_QUERY,
    IS_PRIVATE,
    {from},
  )
  const schedule = useSchedule()
  if (!rows || !schedule) return <Loading />

  const days = Map.groupBy(rows, ({booking}) =>
    dayIn(new Date(booking.startsAt), schedule.timeZone),
  )
  const toggle = (
    <Button
      text={past ? 'Show upcoming' : 'Show past'}
      mode="ghost"
      onClick={() => setPast(!past)}
    />
  )
  return (
    <Sheet title={past ? 'Past bookings' : 'Upcoming bookings'} tools={toggle}>
      {rows.length === 0 && <Empty>There are none.</Empty>}
      {[...days].map(([day, ofDay]) => (
        <Stack key={day} gap={3} marginTop={3}>
          <Heading as="h3" size={0}>
            {day === dayIn(now, schedule.timeZone) ? 'Today' : formatDay(day)}
          </Heading>
          {ofDay.map(
            ({booking, lead}) =>
              lead && (
                <BookingPanel
                  key={booking._id}
                  lead={lead}
                  booking={booking}
                  schedule={schedule}
                  about={[lead.name, lead.company].filter(Boolean).join(', ')}
                >
                  <OpenLead id={lead._id} />
                </BookingPanel>
              ),
          )}
        </Stack>
      ))}
    </Sheet>
  )
}
