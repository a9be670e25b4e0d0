import {Button, Card, Flex} from '@sanity/ui'
import type {ComponentType} from 'react'
import {useRouter, useStateLink} from 'sanity/router'
import {stringAt} from '../../../schemas/rules/records.ts'
import {CalendarWarning} from '../calendars/warning.tsx'
import {Agenda} from './bookings/agenda.tsx'
import {Leads} from './leads/leads.tsx'
import {Outbox} from './mail/outbox.tsx'
import {OutboxWarning} from './mail/warning.tsx'
import {WithAccess} from './parts/access.tsx'
import {Sources} from './sources.tsx'
import {Subscribers} from './subscribers.tsx'

const VIEWS: Record<
  string,
  {title: string; View: ComponentType<{selectedKey: string | undefined}>}
> = {
  leads: {title: 'Enquiries', View: Leads},
  agenda: {title: 'Agenda', View: Agenda},
  mail: {title: 'Mail', View: Outbox},
  sources: {title: 'Sources', View: Sources},
  subscribers: {title: 'Newsletter', View: Subscribers},
}

const ViewLink = ({view, title, current}: {view: string; title: string; current: boolean}) => (
  <Button
    as="a"
    text={title}
    mode="bleed"
    padding={[2, 3]}
    selected={current}
    aria-current={current}
    {...useStateLink({state: {view}})}
  />
)

export const Inbox = () => (
  <WithAccess>
    <Views />
  </WithAccess>
)

function Views() {
  const {state} = useRouter()
  const current = stringAt(state, 'view') ?? 'leads'
  const View = VIEWS[current]?.View ?? Leads
  return (
    <Flex direction="column" height="fill">
      <Card as="nav" aria-label="Inbox" borderBottom padding={2} style={{flex: 'none'}}>
        <Flex gap={1} wrap="wrap">
          {Object.entries(VIEWS).map(([view, {title}]) => (
            <ViewLink key={view} view={view} title={title} current={view === current} />
          ))}
        </Flex>
      </Card>
      <OutboxWarning />
      <CalendarWarning />
      <View selectedKey={stringAt(state, 'key')} />
    </Flex>
  )
}
