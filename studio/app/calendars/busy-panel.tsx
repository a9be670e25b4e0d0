import {Button, Text} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser} from 'sanity'
import {removeCalendar} from '../../../schemas/calendars/changes.ts'
import {isAdministrator} from '../config/roles.ts'
import {Confirm} from '../parts/confirm.tsx'
import {Buttons, Caution, Panel} from '../parts/layout.tsx'
import {useCommit} from '../parts/use-change.ts'
import {useNow} from '../parts/use-now.ts'
import {AddressDialog} from './address-dialog.tsx'
import {standingOf, type Status} from './standing.ts'

const NONE = {
  isTrouble: false,
  text: 'Connect this host’s Google, Outlook or Apple calendar, and its busy times are not offered.',
}

/** The address is never read back: a host has a calendar if there is a copy of it. */
export function BusyPanel({host, status}: {host: string; status: Status | null}) {
  const commit = useCommit()
  const now = useNow()
  const mayChange = isAdministrator(useCurrentUser())
  const [asking, setAsking] = useState<'address' | 'removal'>()
  const close = () => setAsking(undefined)
  const {isTrouble, text} = status ? standingOf(status, now) : NONE
  return (
    <Panel label="Their own calendar">
      <Text as="h3" size={1} weight="medium">
        Their own calendar
      </Text>
      <div aria-live="polite">
        {isTrouble ? (
          <Caution>{text}</Caution>
        ) : (
          <Text size={1} muted={!status}>
            {text}
          </Text>
        )}
      </div>
      {mayChange ? (
        <Buttons>
          <Button
            text={status ? 'Change calendar' : 'Connect a calendar'}
            mode="ghost"
            onClick={() => setAsking('address')}
          />
          {status && (
            <Button
              text="Remove calendar"
              mode="bleed"
              tone="critical"
              onClick={() => setAsking('removal')}
            />
          )}
        </Buttons>
      ) : (
        <Text size={1} muted>
          Only an administrator can connect or remove a calendar.
        </Text>
      )}
      {asking === 'address' && <AddressDialog host={host} onClose={close} />}
      {asking === 'removal' && (
        <Confirm
          title="Remove this calendar?"
          action="Remove"
          done="Calendar removed"
          change={() => commit(() => removeCalendar(host))}
          onClose={close}
        >
          <Text size={1}>Its address is forgotten, and its busy times are offered again.</Text>
        </Confirm>
      )}
    </Panel>
  )
}
