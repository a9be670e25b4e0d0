import {styled} from 'styled-components'

export const StepNumber = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 1.75rem;
  height: 1.75rem;
  border-radius: var(--radius-tag);
  background: var(--action);
  color: var(--on-action);
  font-size: 0.875rem;
  font-weight: 600;
`
