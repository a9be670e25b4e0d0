import {ChevronLeft, ChevronRight} from 'lucide'
import {useState} from 'react'
import {styled} from 'styled-components'
import type {Availability} from '../../../schemas/booking/defaults.ts'
import type {PickerSetup} from '../../../schemas/booking/picker.ts'
import {useLanguage, useWords} from '../language/reading.ts'
import {Icon} from '../primitives/icon.tsx'
import {inputFillsLabel} from './choice.ts'

const Head = styled.div`
  display: flex;
  align-items: center;
  min-height: 2.75rem;
  padding-inline-start: 0.75rem;

  strong {
    flex: 1;
  }

  button {
    padding: 0.75rem;
  }

  button:disabled {
    color: var(--field-line);
    cursor: default;
  }
`

const Days = styled.div`
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 0.25rem;
  text-align: center;

  > span {
    color: var(--muted);
    font-size: var(--text-label);
  }

  label {
    position: relative;
    border-radius: var(--radius-s);
    background: var(--surface);
    font-size: 1rem;
    font-weight: 550;
    line-height: 2.5rem;
  }

  > i {
    height: 2.5rem;
    border-radius: var(--radius-s);
    background: var(--surface);
    opacity: 0.55;
  }

  ${inputFillsLabel}

  label:has(:disabled) {
    background: none;
    color: var(--field-line);
    font-weight: 400;

    input {
      cursor: default;
    }
  }

  label[data-today='true'] {
    box-shadow: inset 0 0 0 1px var(--field-line);
  }

  label:has(:checked) {
    border-radius: var(--radius-control);
    background: var(--action);
    color: var(--on-action);
  }
`

/** The grid is Gregorian, whichever calendar the language prefers. */
const formatOf = (language: string, options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(language, {
    ...options,
    calendar: 'gregory',
    timeZone: 'UTC',
  })
  return (day: string) => format.format(new Date(day))
}

export const weekdayAndDateIn = (language: string) =>
  formatOf(language, {weekday: 'long', month: 'long', day: 'numeric'})

function dayOf(month: string, date: number, monthsOn = 0) {
  const [year = 0, number = 1] = month.split('-').map(Number)
  return new Date(Date.UTC(year, number - 1 + monthsOn, date)).toISOString().slice(0, 10)
}

type Week = PickerSetup['week']

const Weekdays = ({letters}: Week) =>
  letters.map((letter, index) => (
    <span key={index} aria-hidden="true">
      {letter}
    </span>
  ))

/** Stands in until the free days are known. It has no dates, since the page is cached. */
export function BlankCalendar({week}: {week: Week}) {
  const words = useWords('calendar')
  return (
    <div aria-hidden="true">
      <Head>
        <strong>{words.freeDays}</strong>
      </Head>
      <Days>
        <Weekdays {...week} />
        {Array.from({length: 35}, (_, index) => (
          <i key={index} />
        ))}
      </Days>
    </div>
  )
}

interface CalendarProps {
  availability: Availability
  week: Week
  chosen: string
  onChoose: (day: string) => void
}

/** A month of days as radio buttons: one tab stop, and the arrow keys skip what is not free. */
export function Calendar({
  availability: {today, lastDay, days},
  week,
  chosen,
  onChoose,
}: CalendarProps) {
  const words = useWords('calendar')
  const language = useLanguage()
  const weekdayAndDate = weekdayAndDateIn(language)
  const isFree = (day: string) => days[day]?.some(({state}) => state === 'free') ?? false
  const start =
    chosen >= today && chosen <= lastDay ? chosen : (Object.keys(days).find(isFree) ?? today)
  const [paged, setPaged] = useState({from: start, months: 0})
  const months = paged.from === start ? paged.months : 0
  const first = dayOf(start, 1, months)
  const last = dayOf(first, 0, 1)
  const turn = (by: number) => setPaged({from: start, months: months + by})

  return (
    <fieldset aria-label={words.freeDays}>
      <Head>
        <strong aria-live="polite">
          {formatOf(language, {month: 'long', year: 'numeric'})(first)}
        </strong>
        <button
          type="button"
          aria-label={words.previous}
          disabled={first <= today}
          onClick={() => turn(-1)}
        >
          <Icon shape={ChevronLeft} points />
        </button>
        <button
          type="button"
          aria-label={words.next}
          disabled={last >= lastDay}
          onClick={() => turn(1)}
        >
          <Icon shape={ChevronRight} points />
        </button>
      </Head>
      <Days>
        <Weekdays {...week} />
        {Array.from({length: Number(last.slice(8))}, (_, index) => dayOf(first, index + 1)).map(
          (day, index) => (
            <label
              key={day}
              data-today={day === today}
              style={
                index
                  ? undefined
                  : {gridColumn: ((new Date(day).getUTCDay() + 7 - week.first) % 7) + 1}
              }
            >
              <input
                type="radio"
                name="day"
                value={day}
                aria-label={weekdayAndDate(day)}
                checked={day === chosen}
                disabled={!isFree(day)}
                onChange={() => onChoose(day)}
              />
              {(index + 1).toLocaleString(language)}
            </label>
          ),
        )}
      </Days>
    </fieldset>
  )
}
