import {styled} from 'styled-components'
import {DESKTOP} from '../theme/screens.ts'
import {SearchForm} from './search-form.tsx'

/** A field in a phone's menu. In the bar it is its icon until it is used, and opens over the links. */
export const HeaderSearch = styled(SearchForm)`
  display: block;
  margin-block-start: 1.5rem;

  ${DESKTOP} {
    position: relative;
    flex: none;
    inline-size: 2.75rem;
    block-size: 2.75rem;
    margin-block-start: 0;

    form {
      --size: 2.75rem;
      position: absolute;
      inset-inline-end: 0;
      z-index: 1;
      inline-size: 20rem;
    }

    form:not(:focus-within, :active) {
      inline-size: var(--size);

      input {
        padding: 0;
        opacity: 0;
        cursor: pointer;
      }

      &:hover {
        border-radius: var(--radius-control);
        background: var(--wash);
      }

      button {
        pointer-events: none;
      }
    }
  }
`
