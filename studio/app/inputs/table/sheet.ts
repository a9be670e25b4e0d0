import {styled} from 'styled-components'

export const Sheet = styled.table`
  width: 100%;
  border-collapse: collapse;
  font:
    0.8125rem / 1.4 system-ui,
    sans-serif;

  th {
    padding: 1px;
    text-align: start;
  }

  tbody th {
    width: 1px;
  }

  td {
    border: 1px solid var(--card-border-color);
    padding: 0;
    vertical-align: top;
  }

  td:focus-within {
    outline: 2px solid var(--card-focus-ring-color);
    outline-offset: -2px;
  }

  tbody tr:first-child td {
    background: var(--card-muted-bg-color);
    font-weight: 600;
  }

  textarea,
  td > span {
    display: block;
    box-sizing: border-box;
    padding: 0.5rem;
    color: var(--card-fg-color);
    white-space: pre-wrap;
  }

  textarea {
    width: 100%;
    min-width: 7rem;
    border: 0;
    outline: 0;
    background: none;
    font: inherit;
    resize: none;
    field-sizing: content;
  }
`
