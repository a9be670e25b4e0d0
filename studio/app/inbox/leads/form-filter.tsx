import {Select} from '@sanity/ui'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {LEADS, SORT} from './lead-filter.ts'

const STANDARD = {contact: 'Contact form', consultation: 'Consultation'}

const SORTS_QUERY = `array::compact(array::unique(*[${LEADS}] {"sort": ${SORT}}.sort))`

/** The name that its latest lead has, which outlasts the form. */
const namedQuery = (at: number) => `{
  "sort": $sort${at},
  "title": *[${LEADS} && ${SORT} == $sort${at}] | order(receivedAt desc) [0].formTitle
}`

interface FilterProps {
  value: string
  onChange: (sort: string) => void
}

function Chooser({sorts, value, onChange}: FilterProps & {sorts: string[]}) {
  const named = useLiveQuery<{sort: string; title: unknown}[]>(
    `[${sorts.map((_, at) => namedQuery(at)).join()}]`,
    IS_PRIVATE,
    Object.fromEntries(sorts.map((sort, at) => [`sort${at}`, sort])),
  )
  const options = (named ?? [])
    .map(({sort, title}) => ({sort, title: stringAt(title) ?? stringAt(STANDARD, sort) ?? sort}))
    .toSorted((a, b) => a.title.localeCompare(b.title))
  return (
    <Select
      aria-label="Form"
      value={value}
      onChange={({currentTarget}) => onChange(currentTarget.value)}
    >
      <option value="">All forms</option>
      {options.map(({sort, title}) => (
        <option key={sort} value={sort}>
          {title}
        </option>
      ))}
    </Select>
  )
}

/** Nothing, until leads have come from more than one form. */
export function FormFilter(props: FilterProps) {
  const found = useLiveQuery<string[]>(SORTS_QUERY, IS_PRIVATE) ?? []
  // The chosen one stays when its last lead is erased, or there would be no way back.
  const sorts = [...new Set([...found, props.value])].filter(Boolean).toSorted()
  return (sorts.length > 1 || Boolean(props.value)) && <Chooser {...props} sorts={sorts} />
}
