import {styled} from 'styled-components'
import {useWords} from '../language/reading.ts'
import {NOTICE_ID} from '../view.ts'

const Notice = styled.p`
  inset-block: auto 1rem;
  inset-inline: 1rem auto;
  width: min(30rem, 100% - 2rem);
  padding: 1rem 1.25rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-panel);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: var(--ink);
`

/** Says why a control has not answered. It is no toast, since a toast needs the same scripts. */
export function IslandNotice() {
  const words = useWords('frame')
  return (
    <Notice
      id={NOTICE_ID}
      popover="auto"
      data-slow={words.slow}
      data-offline={words.offline}
      data-failed={words.failed}
    />
  )
}
