import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {useWords} from '../ui/language/reading.ts'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {Ticked} from '../ui/primitives/tick.tsx'
import {PHONE, TABLET_UP} from '../ui/theme/screens.ts'

const Table = styled.table`
  table-layout: fixed;

  td {
    color: var(--muted);
  }

  th {
    font-weight: 550;
  }

  tr > :nth-child(2) {
    background: var(--deep-surface);
    color: var(--ink);
    font-weight: 500;
    color-scheme: dark;
  }

  ${TABLET_UP} {
    th,
    td {
      padding: 1.375rem clamp(1rem, 2.2vw, 2rem);
      border-top: 1px solid var(--line);
    }

    thead th {
      padding-block: 1.75rem;
      border: 0;
      font: var(--weight-title) var(--text-h4) var(--font-display);
    }

    tr > :first-child {
      width: 20%;
      padding-inline-start: 0;
    }

    thead tr > :nth-child(2) {
      width: 30%;
      border-radius: var(--radius-picture);
      border-end-start-radius: 0;
      border-end-end-radius: 0;
    }

    tbody :last-child > td:nth-child(2) {
      border-radius: var(--radius-picture);
      border-start-start-radius: 0;
      border-start-end-radius: 0;
    }
  }

  /* Each row becomes a small stack, so nothing scrolls sideways. */
  ${PHONE} {
    thead {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    tbody tr {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 0.625rem 1rem;
      margin-bottom: 2rem;
    }

    tbody tr > :is(:nth-child(-n + 2), :nth-child(odd):last-child) {
      grid-column: span 2;
    }

    td:nth-child(2) {
      padding: 0.875rem;
      border-radius: var(--radius-control);
    }

    td[data-label]::before {
      content: attr(data-label);
      display: block;
      font-size: var(--text-label);
      font-weight: 600;
    }
  }
`

export function Comparison(section: SectionProps['comparison']) {
  const [head, ...rows] = section.table.rows
  const words = useWords('sections')
  const titles = head?.cells ?? []
  return (
    <Block section={section}>
      <SectionHead section={section} />
      <Table aria-label={section.table.caption}>
        <thead>
          <tr>
            {titles.map((title, column) => (
              <th key={column} scope="col">
                {title || <span className="sr-only">{words.topic}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({_key, cells: [topic, ours, ...others]}) => (
            <tr key={_key}>
              <th scope="row">{topic}</th>
              <td>{ours && <Ticked text={ours} />}</td>
              {others.map((cell, column) => (
                <td key={column} data-label={titles[column + 2]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Block>
  )
}
