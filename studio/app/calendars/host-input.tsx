import {Stack, Text} from '@sanity/ui'
import {getPublishedId, useCurrentUser, type ObjectInputProps} from 'sanity'
import {busyIdOf, feedIdOf} from '../../../schemas/calendars/documents.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {seesInbox} from '../config/roles.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {BusyPanel} from './busy-panel.tsx'
import {FeedPanel} from './feed-panel.tsx'
import {STATUS, type Status} from './standing.ts'

const QUERY = `{
  "exists": defined(*[_id == $host][0]),
  "status": *[_id == $busy][0] {${STATUS}},
  "feed": *[_id == $feed][0] {token}
}`

export function HostCalendars({host}: {host: string}) {
  const found = useLiveQuery<{exists: boolean; status: Status | null; feed: unknown}>(
    QUERY,
    '_id in [$host, $busy, $feed]',
    {host, busy: busyIdOf(host), feed: feedIdOf(host)},
  )
  if (!found) return null
  if (!found.exists)
    return (
      <Text size={1} muted>
        Once the host has a name, their calendar can be connected here.
      </Text>
    )
  return (
    <Stack gap={4}>
      <BusyPanel host={host} status={found.status} />
      <FeedPanel host={host} token={stringAt(found.feed, 'token')} />
    </Stack>
  )
}

/** A host's fields, then their calendars. Those are documents of their own, with other readers. */
export function HostInput(props: ObjectInputProps) {
  const id = stringAt(props.value, '_id')
  const user = useCurrentUser()
  return (
    <Stack gap={6}>
      {props.renderDefault(props)}
      {id && seesInbox(user) && <HostCalendars key={id} host={getPublishedId(id)} />}
    </Stack>
  )
}
