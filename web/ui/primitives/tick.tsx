import {Check} from 'lucide'
import {styled} from 'styled-components'
import {Icon} from './icon.tsx'

const Row = styled.span`
  display: flex;
  gap: 0.875rem;

  > .icon {
    width: 1.5rem;
    height: 1.5rem;
    padding: 0.3125rem;
    border-radius: var(--radius-tag);
    background: var(--accent);
    color: var(--on-accent);
    stroke-width: 3.25;
  }
`

export const Ticked = ({text}: {text: string}) => (
  <Row>
    <Icon shape={Check} />
    {text}
  </Row>
)
