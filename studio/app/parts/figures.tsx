import {Text} from '@sanity/ui'
import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import {Typed} from './layout.tsx'

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;

  th,
  td {
    padding: 0.875rem 0 0.875rem 0.625rem;
    border-bottom: 1px solid var(--card-border-color);
    text-align: right;
  }

  tr > :first-child {
    padding-left: 0;
    text-align: left;
  }
`

export interface FiguresProps {
  titles: string[]
  rows: {name: string; cells: ReactNode[]}[]
}

/** A table of named rows. A cell is a number, or anything else as it is. */
export const Figures = ({titles, rows}: FiguresProps) => (
  <Table>
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            <Text size={1} muted>
              {title}
            </Text>
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({name, cells}, row) => (
        <tr key={`${row} ${name}`}>
          <th scope="row">
            <Typed size={1}>{name}</Typed>
          </th>
          {cells.map((cell, column) => (
            <td key={titles[column + 1]}>
              {typeof cell === 'number' ? (
                <Text size={1}>{cell.toLocaleString('en-US')}</Text>
              ) : (
                cell
              )}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </Table>
)
