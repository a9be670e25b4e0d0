import {styled} from 'styled-components'
import type {Slot} from '../../../schemas/booking/defaults.ts'
import {TABLET_UP} from '../theme/screens.ts'
import {inputFillsLabel} from './choice.ts'
import {errorIdOf} from './field.tsx'
import type {FormState} from './use-form.ts'

const Times = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem;

  label {
    position: relative;
    display: flex;
    flex: 1 1 45%;
    flex-wrap: wrap;
    place-content: center space-between;
    align-items: center;
    column-gap: 0.5rem;
    min-height: 3.125rem;
    padding-inline: 0.75rem;
    border: 1px solid var(--field-line);
    border-radius: var(--radius-s);
    font-size: 1rem;
    font-weight: 500;
    line-height: 1.25;
  }

  ${inputFillsLabel}

  small {
    font-size: var(--text-label);
  }

  label:has(:checked:enabled) {
    --muted: var(--on-action);
    border-color: transparent;
    border-radius: var(--radius-control);
    background: var(--action);
    color: var(--on-action);
  }

  label:has(:disabled) {
    border-color: transparent;
    background: var(--wash);
    color: var(--muted);

    input {
      cursor: not-allowed;
    }

    span:not([data-own]) {
      text-decoration: line-through;
    }
  }

  ${TABLET_UP} {
    label {
      flex-basis: 100%;
    }
  }
`

/** The slot in the visitor's zone, with its weekday if that differs. Nothing if the clocks agree. */
export function localTimeOf({startsAt, time}: Slot, day: string): string | undefined {
  const start = new Date(startsAt)
  const weekday = start.toLocaleDateString('sv-SE') === day ? undefined : 'short'
  const local = start
    .toLocaleString('en-US', {weekday, hour: 'numeric', minute: '2-digit'})
    .replace(/\s/g, ' ')
  return local === time ? undefined : local
}

function noteFor(slot: Slot | undefined, day: string) {
  if (slot?.state !== 'free') return slot?.state === 'taken' ? 'Taken' : 'Not available'
  const local = localTimeOf(slot, day)
  return local && `${local} for you`
}

interface TimeChoicesProps {
  form: FormState
  times: string[]
  day: string
  /** Undefined until a day is chosen and its slots are known. Every time is then on offer. */
  slots: Slot[] | undefined
  own?: string
}

export function TimeChoices({form, times, day, slots, own}: TimeChoicesProps) {
  return (
    <Times>
      {times.map((time) => {
        const slot = slots?.find((each) => each.time === time)
        const isOwn = Boolean(own) && slot?.startsAt === own
        const note = isOwn ? 'Yours now' : slots && noteFor(slot, day)
        return (
          <label key={time}>
            <input
              type="radio"
              name="preferredTime"
              value={time}
              required
              defaultChecked={form.values.preferredTime === time}
              disabled={slots && slot?.state !== 'free'}
              aria-describedby={errorIdOf(form, 'preferredTime')}
            />
            <span data-own={isOwn || undefined}>{time}</span> {note && <small>{note}</small>}
          </label>
        )
      })}
    </Times>
  )
}
