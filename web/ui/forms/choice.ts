import {css} from 'styled-components'

/** A radio button that is drawn as its whole label. */
export const inputFillsLabel = css`
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
`
