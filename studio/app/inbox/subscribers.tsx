import {Box, Button, Card, Flex, Text, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {useClient} from 'sanity'
import type {Subscriber} from '../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {enqueue, update} from '../../../schemas/inbox/mutations.ts'
import {search, searchable} from '../../../schemas/rules/search.ts'
import {API, useLiveQuery} from '../data/use-live-query.ts'
import {useSiteUrl} from '../inputs/site-url.tsx'
import {useChange} from '../parts/use-change.ts'
import {subscribersCsv} from './export/csv.ts'
import {ExportButton} from '../parts/export-button.tsx'
import {EraseButton} from './parts/erase-button.tsx'
import {Empty, Loading, Sheet, Typed} from '../parts/layout.tsx'
import {StatusBadge} from './parts/status-badge.tsx'

const LISTED = 100
const ALL = `_type == "subscriber" && ${IS_PRIVATE}`
const CONFIRMED = `*[${ALL} && status == "subscribed"]`
const LIST_QUERY = `{
  "confirmed": count(${CONFIRMED}),
  "rows": *[${ALL}] | order(requestedAt desc) [0...$limit]
}`

export function Subscribers() {
  const client = useClient(API)
  const siteUrl = useSiteUrl()
  const {change, busy} = useChange()
  const [typed, setTyped] = useState('')
  const list = useLiveQuery<{confirmed: number; rows: Subscriber[]}>(LIST_QUERY, IS_PRIVATE, {
    limit: typed.trim() ? 1_000_000 : LISTED,
  })
  if (!list) return <Loading />
  const rows = search(list.rows, typed, ({email}) => [searchable([email])]).slice(0, LISTED)

  const csv = async () =>
    subscribersCsv(await client.fetch<Subscriber[]>(CONFIRMED, {}, {perspective: 'raw'}), siteUrl)
  const restore = (subscriber: Subscriber) =>
    change('Asked to confirm', (now) => [
      update(subscriber, {status: 'pending'}),
      enqueue('optIn', subscriber._id, now, {entry: String(now.getTime())}),
    ])

  return (
    <Sheet title="Newsletter" tools={<ExportButton name="subscribers" csv={csv} />}>
      <Text size={1} muted>
        Confirmed subscribers: {list.confirmed}. The export holds only these, each with a link to
        unsubscribe. The newest {LISTED} sign-ups are listed; search to find others.
      </Text>
      <TextInput
        aria-label="Search subscribers"
        placeholder="Search addresses"
        value={typed}
        onChange={({currentTarget}) => setTyped(currentTarget.value)}
      />
      {rows.length === 0 && <Empty>Nobody here.</Empty>}
      {rows.map((subscriber) => (
        <Card key={subscriber._id} borderBottom paddingBottom={3}>
          <Flex gap={2} align="center" wrap="wrap">
            <Box style={{flex: '1 1 12rem'}} paddingY={2}>
              <Typed>{subscriber.email}</Typed>
            </Box>
            <StatusBadge status={subscriber.status} />
            {subscriber.status === 'spam' && (
              <Button
                text="Not spam"
                mode="ghost"
                disabled={busy}
                onClick={() => void restore(subscriber)}
              />
            )}
            <EraseButton email={subscriber.email} />
          </Flex>
        </Card>
      ))}
    </Sheet>
  )
}
