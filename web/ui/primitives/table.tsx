import {styled} from 'styled-components'
import type {table} from '../../../schemas/objects/table.ts'
import type {Resolved} from '../../../schemas/values/infer.ts'
import {PHONE} from '../theme/screens.ts'
import {splitMark} from '../text/split-mark.ts'

const SENTENCE_LENGTH = 30

const Scroller = styled.section`
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius-panel);
  /* A shadow at the far edge, which the cover that scrolls with the table hides at its end. */
  background:
    linear-gradient(to var(--start), var(--surface) 50%, transparent) var(--end) / 3rem 100%
      no-repeat local,
    linear-gradient(to var(--start), var(--line), transparent) var(--end) / 1.25rem 100% no-repeat,
    var(--surface);
  font-size: 1rem;
  line-height: 1.4;

  th,
  td {
    min-width: 7.5rem;
    padding: 0.875rem 1.25rem;
    border-top: 1px solid var(--line);
    vertical-align: top;
    white-space: pre-line;
  }

  th {
    font-weight: 550;
  }

  thead :is(th, td) {
    padding-block: 0.625rem;
    border: 0;
    background: var(--wash);
    font-size: 0.875rem;
  }

  ${PHONE} {
    font-size: 0.9375rem;

    th,
    td {
      min-width: 0;
      padding-inline: 0.75rem 0.5rem;
    }

    [data-sentence='true'] {
      min-width: 7.5rem;
    }
  }
`

export function Table({caption, rows: [head, ...body]}: Resolved<typeof table>) {
  return (
    // Focusable, so that a keyboard can scroll a table that is wider than the screen.
    <Scroller tabIndex={0} aria-label={caption ?? head?.cells.join(', ')}>
      <table>
        <thead>
          <tr>
            {head?.cells.map((cell, column) =>
              cell ? (
                <th key={column} scope="col">
                  {cell}
                </th>
              ) : (
                <td key={column}>{cell}</td>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {body.map(({_key, cells}) => (
            <tr key={_key}>
              {cells.map((cell, column) =>
                column === 0 && cell ? (
                  <th key={column} scope="row">
                    {cell}
                  </th>
                ) : (
                  <td
                    key={column}
                    data-sentence={splitMark(cell)[0].length > SENTENCE_LENGTH || undefined}
                  >
                    {cell}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  )
}
