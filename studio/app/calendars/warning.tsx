import {Card} from '@sanity/ui'
import {IntentLink} from 'sanity/router'
import {BUSY_COPIES} from '../../../schemas/calendars/documents.ts'
import {nameOf} from '../../../schemas/rules/records.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {Typed} from '../parts/layout.tsx'
import {useNow} from '../parts/use-now.ts'
import {standingOf, STATUS, WATCH, type Status} from './standing.ts'

const QUERY = `*[${BUSY_COPIES}] {${STATUS}, "host": *[_id == ^.host][0] {_id, name}} [defined(host)]`

/** Names each host whose calendar cannot be read, for as long as that is so. */
export function CalendarWarning() {
  const copies = useLiveQuery<(Status & {host: {_id: string}})[]>(QUERY, WATCH)
  const now = useNow()
  return copies?.map(({host, ...status}) => {
    const {isTrouble, text} = standingOf(status, now)
    if (!isTrouble) return null
    return (
      <Card key={host._id} tone="caution" padding={3} borderBottom style={{flex: 'none'}}>
        <Typed size={1}>
          <IntentLink intent="edit" params={{id: host._id, type: 'host'}}>
            {nameOf(host) ?? 'A host'}
          </IntentLink>
          : {text}
        </Typed>
      </Card>
    )
  })
}
