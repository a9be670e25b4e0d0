import {styled} from 'styled-components'
import type {Slot} from '../../../schemas/booking/defaults.ts'
import type {PickerSetup} from '../../../schemas/booking/picker.ts'
import {useLanguage, useSay, useWords} from '../language/reading.ts'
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
export function localTimeOf({startsAt, time}: Slot, day: string, language: string) {
  const start = new Date(startsAt)
  const weekday = start.toLocaleDateString('sv-SE') === day ? undefined : 'short'
  const writtenIn = (locale: string) =>
    start.toLocaleString(locale, {weekday, hour: 'numeric', minute: '2-digit'}).replace(/\s/g, ' ')
  // A slot's time is always sent in English.
  return writtenIn('en') === time ? undefined : writtenIn(language)
}

interface TimeChoicesProps {
  form: FormState
  picker: PickerSetup
  day: string
  /** Undefined until a day is chosen and its slots are known. Every time is then on offer. */
  slots: Slot[] | undefined
  own?: string
}

export function TimeChoices({
  form,
  picker: {times, timeLabels},
  day,
  slots,
  own,
}: TimeChoicesProps) {
  const [language, say, words] = [useLanguage(), useSay(), useWords('calendar')]
  function noteFor(slot: Slot | undefined) {
    if (slot?.state !== 'free') return slot?.state === 'taken' ? words.taken : words.unavailable
    const time = localTimeOf(slot, day, language)
    return time && say(words.forYou, {time})
  }
  return (
    <Times>
      {times.map((time, index) => {
        const slot = slots?.find((each) => each.time === time)
        const isOwn = Boolean(own) && slot?.startsAt === own
        const note = isOwn ? words.yours : slots && noteFor(slot)
        return (
          <label key={time}>
            <input
              type="radio"
              name="preferredTime"
              value={time}
              required
              defaultChecked={form.values.preferredTime === time}
              disabled={isOwn || (slots && slot?.state !== 'free')}
              aria-describedby={errorIdOf(form, 'preferredTime')}
            />
            <span data-own={isOwn || undefined}>{timeLabels[index]}</span>{' '}
            {note && <small>{note}</small>}
          </label>
        )
      })}
    </Times>
  )
}
