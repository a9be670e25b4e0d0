import {styled} from 'styled-components'

/** The reading column of a post or a case study, and what follows its text. */
export const Column = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2rem;
  max-width: 45rem;
  margin: calc(var(--stack) - var(--section)) auto 0;

  > article + * {
    margin-top: 1rem;
    padding-top: 2rem;
    border-top: 1px solid var(--line);
  }
`
