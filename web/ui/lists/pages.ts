import {styled} from 'styled-components'

/** The links to a list's other pages. */
export const Pages = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 1rem 1.5rem;
  margin-top: var(--stack);
`
