import {Select} from '@sanity/ui'
import {useState} from 'react'
import {SOURCE_LABELS} from '../../../schemas/forms/source.ts'
import type {Lead} from '../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {LEADS} from './leads/lead-filter.ts'
import {Empty, Loading, Sheet} from '../parts/layout.tsx'
import {Figures} from '../parts/figures.tsx'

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
        <Figures
          titles={[stringAt(SOURCE_LABELS, by) ?? '', ...Object.keys(COLUMNS)]}
          rows={groups.map(([name, group]) => ({
            name,
            cells: Object.values(COLUMNS).map((counts) => group.filter(counts).length),
          }))}
        />
      )}
    </Sheet>
  )
}
