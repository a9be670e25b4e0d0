import {Box, Button, Card, Flex, Stack, Text, TextInput} from '@sanity/ui'
import {useDeferredValue, useMemo, useState} from 'react'
import {useClient} from 'sanity'
import {LEAD_STATUSES} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE, keyOf} from '../../../../schemas/inbox/ids.ts'
import {API, useLiveQuery} from '../../data/use-live-query.ts'
import {leadsCsv} from '../export/csv.ts'
import {ExportButton} from '../../parts/export-button.tsx'
import {Buttons, capitalised, Empty, Loading, shortMoment} from '../../parts/layout.tsx'
import {StatusBadge} from '../parts/status-badge.tsx'
import {useLeadLink} from '../parts/links.tsx'
import {CHOICES_QUERY, choicesOf, type StoredChoices} from './choices.ts'
import {FormFilter} from './form-filter.tsx'
import {
  leadFinder,
  leadParams,
  LEADS,
  LEADS_QUERY,
  OF_SORT,
  type ListedLead,
} from './lead-filter.ts'

const PAGE = 50
const FILTERS = [...LEAD_STATUSES, 'all'] as const

const COUNTS_QUERY = `{${LEAD_STATUSES.map((status) => `"${status}": count(*[${LEADS} && ${OF_SORT} && status == "${status}"])`).join()}}`

function Row({lead, selected}: {lead: ListedLead; selected: boolean}) {
  return (
    <Card
      as="a"
      {...useLeadLink(lead._id)}
      padding={3}
      radius={2}
      pressed={selected}
      aria-current={selected}
    >
      <Stack gap={3}>
        <Flex gap={2} align="center">
          <Box flex={1}>
            <Text weight={lead.status === 'new' ? 'semibold' : 'medium'} textOverflow="ellipsis">
              {lead.name}
            </Text>
          </Box>
          <StatusBadge status={lead.status} />
        </Flex>
        <Text size={1} textOverflow="ellipsis">
          {lead.subject ??
            `${lead.formTitle ?? 'Consultation'}${lead.company ? ` for ${lead.company}` : ''}`}
        </Text>
        <Flex gap={2} align="center" justify="space-between">
          <Text size={1} muted>
            {shortMoment(lead.receivedAt)}
          </Text>
          {lead.booking && <StatusBadge status={lead.booking.status} />}
        </Flex>
      </Stack>
    </Card>
  )
}

export function LeadList({selectedKey}: {selectedKey: string | undefined}) {
  const client = useClient(API)
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('new')
  const [search, setSearch] = useState('')
  const [sort, setSort] = useState('')
  const [limit, setLimit] = useState(PAGE)
  const typed = useDeferredValue(search)
  const loaded = useLiveQuery<ListedLead[]>(
    LEADS_QUERY,
    IS_PRIVATE,
    leadParams(filter, typed, limit, sort),
  )
  const find = useMemo(() => loaded && leadFinder(loaded), [loaded])
  const leads = find?.(typed).slice(0, limit)
  const counts = useLiveQuery<Record<string, number>>(COUNTS_QUERY, IS_PRIVATE, {sort})

  async function csv() {
    const query = `{"leads": ${LEADS_QUERY}, "forms": ${CHOICES_QUERY}}`
    const all = await client.fetch<{leads: ListedLead[]; forms: StoredChoices}>(
      query,
      leadParams(filter, typed, undefined, sort),
      {perspective: 'raw'},
    )
    return leadsCsv(leadFinder(all.leads)(typed), choicesOf(all.forms))
  }

  function searchFor(text: string) {
    // A new search looks everywhere. The buttons then narrow it.
    if (!search) setFilter('all')
    setSearch(text)
  }

  return (
    <Stack gap={3} padding={3}>
      <TextInput
        aria-label="Search enquiries"
        placeholder="Search names, addresses, answers"
        value={search}
        onChange={({currentTarget}) => searchFor(currentTarget.value)}
      />
      <FormFilter value={sort} onChange={setSort} />
      <Buttons>
        {FILTERS.map((each) => (
          <Button
            key={each}
            text={`${capitalised(each)} ${counts?.[each] || ''}`}
            mode={each === filter ? 'default' : 'ghost'}
            aria-pressed={each === filter}
            padding={2}
            onClick={() => setFilter(each)}
          />
        ))}
      </Buttons>
      {!leads && <Loading />}
      {leads?.length === 0 && (
        <Empty>{search ? 'Nothing matches that search.' : 'No enquiries here.'}</Empty>
      )}
      <Stack gap={1}>
        {leads?.map((lead) => (
          <Row key={lead._id} lead={lead} selected={keyOf(lead._id) === selectedKey} />
        ))}
      </Stack>
      {leads?.length === limit && (
        <Button text="Show more" mode="ghost" onClick={() => setLimit(limit + PAGE)} />
      )}
      {Boolean(leads?.length) && <ExportButton name={`leads-${filter}`} csv={csv} />}
    </Stack>
  )
}
