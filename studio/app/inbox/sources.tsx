import {Select, Text} from '@sanity/ui'
import {useState} from 'react'
import {styled} from 'styled-components'
import {SOURCE_LABELS} from '../../../schemas/forms/source.ts'
import type {Lead} from '../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {LEADS} from './leads/lead-filter.ts'
import {Empty, Loading, Sheet, Typed} from '../parts/layout.tsx'

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;

  th,
  td {
    padding: 0.875rem 0.5rem;
    border-bottom: 1px solid var(--card-border-color);
    text-align: right;
  }

  tr > :first-child {
    text-align: left;
  }
`

type Counted = Pick<Lead, 'source' | 'status' | 'formType'>

const COLUMNS: Record<string, (lead: Counted) => boolean> = {
  Leads: () => true,
  Calls: ({formType}) => formType === 'consultation',
  Won: ({status}) => status === 'won',
}

export function Sources() {
  const [by, setBy] = useState('page')
  const leads = useLiveQuery<Counted[]>(
    `*[${LEADS} && status != "spam"] {source, status, formType}`,
    IS_PRIVATE,
  )
  if (!leads) return <Loading />
  const groups = [
    ...Map.groupBy(leads, ({source}) => stringAt(source, by) ?? 'Not known'),
  ].toSorted(([, a], [, b]) => b.length - a.length)
  const chooser = (
    <Select
      aria-label="Count by"
      value={by}
      onChange={({currentTarget}) => setBy(currentTarget.value)}
    >
      {Object.entries(SOURCE_LABELS).map(([name, label]) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </Select>
  )
  return (
    <Sheet title="Where leads come from" tools={<div>{chooser}</div>}>
      {leads.length === 0 ? (
        <Empty>No leads yet.</Empty>
      ) : (
        <Table>
          <thead>
            <tr>
              {[stringAt(SOURCE_LABELS, by), ...Object.keys(COLUMNS)].map((title) => (
                <th key={title} scope="col">
                  <Text size={1} muted>
                    {title}
                  </Text>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map(([source, group]) => (
              <tr key={source}>
                <th scope="row">
                  <Typed size={1}>{source}</Typed>
                </th>
                {Object.entries(COLUMNS).map(([title, counts]) => (
                  <td key={title}>
                    <Text size={1}>{group.filter(counts).length}</Text>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </Sheet>
  )
}
