import {styled} from 'styled-components'
import {island} from '../islands/island.tsx'
import {useWords} from '../language/reading.ts'
import {QuietButton} from '../primitives/buttons.tsx'
import {useConsent} from './use-consent.ts'

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  margin-top: 1rem;

  button {
    flex: 1 1 auto;
    min-height: 2.75rem;
  }

  [aria-pressed='true'],
  [aria-pressed='true']:hover {
    background: var(--action);
    color: var(--on-action);
  }
`

function Choices() {
  const {consent, allow, refuse} = useConsent()
  const words = useWords('consent')
  return (
    <Row className="needs-script no-print">
      <QuietButton type="button" aria-pressed={consent === 'granted'} onClick={allow}>
        {words.allow}
      </QuietButton>
      <QuietButton type="button" aria-pressed={consent === 'denied'} onClick={refuse}>
        {words.refuse}
      </QuietButton>
    </Row>
  )
}

/** The two choices look alike, so that refusing is as easy as allowing. */
export const ConsentButtons = island(Choices, {words: ['consent']})
