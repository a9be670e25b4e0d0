import {styled} from 'styled-components'

/** Sanity's editor is short, and its one row of tools hides the link and most things to insert. */
export const EditorFrame = styled.div`
  min-width: 0;

  [data-testid='pt-editor'][data-fullscreen='false'] {
    height: min(36rem, 65vh);
  }

  [data-fullscreen='false'] div:has(> div > [data-testid='block-style-select']) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;

    > :nth-child(2) {
      display: contents;
    }

    > :nth-child(2) > :first-child {
      max-width: none;
      border: 0;
    }

    > :nth-child(2) > :last-child {
      grid-area: 2 / 1 / auto / -1;
      border-top: 1px solid var(--card-border-color);
    }
  }
`
