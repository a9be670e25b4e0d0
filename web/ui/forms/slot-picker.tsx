import {useEffect, useRef, useState} from 'react'
import {styled} from 'styled-components'
import type {PickerSetup} from '../../../schemas/booking/picker.ts'
import {ZONE_FIELD} from '../../../schemas/forms/spec.ts'
import {useLanguage, useSay, useWords} from '../language/reading.ts'
import {TABLET_UP} from '../theme/screens.ts'
import {BlankCalendar, Calendar, weekdayAndDateIn} from './calendar.tsx'
import {Caption, Field, FieldError} from './field.tsx'
import {localTimeOf, TimeChoices} from './time-choices.tsx'
import {useAvailability} from './use-availability.ts'
import type {FormState} from './use-form.ts'

const When = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.25rem;

  ${TABLET_UP} {
    grid-template-columns: minmax(0, 1fr) 13.5rem;
  }
`

// It has its height before the calendar arrives, so that nothing below it moves.
const Month = styled.div`
  min-height: 20.875rem;
  margin-top: 0.375rem;
  padding: 0.25rem 0.5rem 0.5rem;
  border-radius: var(--radius-panel);
  background: var(--wash);
`

const Chosen = styled.p`
  grid-column: 1 / -1;
  font-weight: 600;

  &:empty {
    position: absolute;
  }
`

/** A date field and the day's times, which work alone, with a calendar of what is free on top. */
export function SlotPicker({
  form,
  picker,
  labels: [dateLabel, timeLabel],
  own,
}: {
  form: FormState
  picker: PickerSetup
  labels: [date: string, time: string]
  /** The start of the booking that is being moved. */
  own?: string
}) {
  const {availability, failed} = useAvailability(Boolean(form.sending), picker.slotsPath)
  const {times, timeLabels, zoneName, week} = picker
  const [language, say] = [useLanguage(), useSay()]
  const words = useWords('calendar')
  const date = useRef<HTMLInputElement>(null)
  const [{day, time}, setChoice] = useState({day: '', time: ''})

  function read() {
    const checked = date.current?.form?.querySelector<HTMLInputElement>(
      '[name=preferredTime]:checked',
    )
    setChoice({day: date.current?.value ?? '', time: checked?.value ?? ''})
  }
  // On hydration the fields may already be filled in, and after a success they have been cleared.
  useEffect(() => {
    const timer = setTimeout(read)
    return () => clearTimeout(timer)
  }, [form.sent])

  const slots = availability && day ? (availability.days[day] ?? []) : undefined
  const slot = slots?.find((each) => each.time === time && each.state === 'free')
  const local = slot && localTimeOf(slot, day, language)

  return (
    <When onChange={read}>
      <div>
        <Field
          form={form}
          question={{name: 'preferredDate', kind: 'date', label: dateLabel, required: true}}
          ref={date}
          min={availability?.today}
          max={availability?.lastDay}
        />
        {!failed && (
          <Month className="needs-island" data-wake="view">
            {availability ? (
              <Calendar
                availability={availability}
                week={week}
                chosen={day}
                onChoose={(chosen) => {
                  if (date.current) date.current.value = chosen
                }}
              />
            ) : (
              <BlankCalendar week={week} />
            )}
          </Month>
        )}
      </div>
      <fieldset>
        <Caption as="legend">
          {timeLabel} <small>{zoneName}</small>
        </Caption>
        <TimeChoices form={form} picker={picker} day={day} slots={slots} own={own} />
        <FieldError form={form} name="preferredTime" />
      </fieldset>
      {day && (
        <input
          type="hidden"
          name={ZONE_FIELD}
          value={Intl.DateTimeFormat().resolvedOptions().timeZone}
        />
      )}
      <Chosen aria-live="polite">
        {slot &&
          say(words.chosen, {
            day: weekdayAndDateIn(language)(day),
            time: timeLabels[times.indexOf(time)] ?? time,
            zone: zoneName,
          })}
        {local && <small>{say(words.whereYouAre, {time: local})}</small>}
        {slots?.every(({state}) => state !== 'free') && words.noneFree}
      </Chosen>
    </When>
  )
}
