import {styled} from 'styled-components'
import {Button} from '../../ui/primitives/buttons.tsx'
import {Ticked} from '../../ui/primitives/tick.tsx'
import {useStored} from '../../ui/primitives/use-stored.ts'

const Plate = styled.div`
  display: grid;
  justify-items: start;
  gap: 1rem;
  margin-top: 3rem;
  padding: var(--pad);
  border-radius: 2rem 0.5rem;
  background: var(--plate-fern);

  ${Button} {
    padding-right: 1.375rem;
  }
`

/** Remembered in this browser alone. A new version asks again. */
export function Acceptance({label, path, version}: {label: string; path: string; version: string}) {
  const [accepted, accept] = useStored(`pagewright-accepted-${path}`)
  const day = accepted?.at.toLocaleDateString('en-US', {dateStyle: 'long'})
  const record =
    accepted && `You accepted ${accepted.value ? `version ${accepted.value}` : 'this'} on ${day}.`
  const isCurrent = accepted?.value === version
  return (
    <Plate className="needs-script no-print" aria-live="polite">
      {record &&
        (isCurrent ? <Ticked text={record} /> : <p>{record} The text has changed since.</p>)}
      {!isCurrent && (
        <Button type="button" onClick={() => accept(version)}>
          {label}
        </Button>
      )}
    </Plate>
  )
}
