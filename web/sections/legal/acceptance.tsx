import {useRef} from 'react'
import {styled} from 'styled-components'
import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {island} from '../../ui/islands/island.tsx'
import {useLanguage, useSay, useWords} from '../../ui/language/reading.ts'
import {Button} from '../../ui/primitives/buttons.tsx'
import {Ticked} from '../../ui/primitives/tick.tsx'
import {useStored} from '../../ui/primitives/use-stored.ts'

const Plate = styled.div`
  display: grid;
  justify-items: start;
  gap: 1rem;
  margin-top: 3rem;
  padding: var(--pad);
  border-radius: var(--radius-picture);
  background: var(--plate-1);

  ${Button} {
    padding-inline-end: 1.375rem;
  }
`

function Accept({label, path, version}: {label: string; path: string; version: string}) {
  const [accepted, accept] = useStored(STORAGE.acceptance + path)
  const [words, language, say] = [useWords('legal'), useLanguage(), useSay()]
  const day = accepted?.at.toLocaleDateString(language, {dateStyle: 'long'}) ?? ''
  const record =
    accepted &&
    say(accepted.value ? words.acceptedVersion : words.accepted, {version: accepted.value, day})
  const isCurrent = accepted?.value === version
  const plate = useRef<HTMLDivElement>(null)
  function onAccept() {
    // The button is about to go.
    plate.current?.focus()
    accept(version)
  }
  return (
    <Plate className="needs-script no-print" aria-live="polite" tabIndex={-1} ref={plate}>
      {record &&
        (isCurrent ? (
          <Ticked text={record} />
        ) : (
          <p>
            {record} {words.changed}
          </p>
        ))}
      {!isCurrent && (
        <Button type="button" onClick={onAccept}>
          {label}
        </Button>
      )}
    </Plate>
  )
}

/** Remembered in this browser alone. A new version asks again. */
export const Acceptance = island(Accept, {stored: STORAGE.acceptance, words: ['legal']})
