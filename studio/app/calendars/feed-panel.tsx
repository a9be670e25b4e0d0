import {Button, Text} from '@sanity/ui'
import {useState} from 'react'
import {createFeed, replaceFeed, revokeFeed} from '../../../schemas/calendars/changes.ts'
import {FEED_TOKEN_BYTES, feedPath} from '../../../schemas/calendars/documents.ts'
import {randomKey} from '../data/random-key.ts'
import {useSiteUrl} from '../inputs/site-url.tsx'
import {Confirm} from '../parts/confirm.tsx'
import {CopyField} from '../parts/copy-field.tsx'
import {Buttons, Panel} from '../parts/layout.tsx'
import {useChange, useCommit} from '../parts/use-change.ts'

const newToken = () => randomKey(FEED_TOKEN_BYTES)

const ENDINGS = [
  {
    action: 'Replace',
    done: 'Address replaced',
    mutations: (host: string) => replaceFeed(host, newToken()),
  },
  {action: 'Revoke', done: 'Address revoked', mutations: revokeFeed},
]

export function FeedPanel({host, token}: {host: string; token: string | undefined}) {
  const siteUrl = useSiteUrl()
  const commit = useCommit()
  const {change, busy} = useChange()
  const [ending, setEnding] = useState<(typeof ENDINGS)[number]>()
  return (
    <Panel label="Feed of their bookings">
      <Text as="h3" size={1} weight="medium">
        Feed of their bookings
      </Text>
      <Text size={1} muted>
        A secret address that their calendar can subscribe to. Anyone who has it sees when they are
        booked, and by whom.
      </Text>
      {token && (
        <CopyField key={token} label="Address of the feed" link={siteUrl + feedPath(token)} />
      )}
      <Buttons>
        {token ? (
          ENDINGS.map((each) => (
            <Button
              key={each.action}
              text={`${each.action} address`}
              mode="ghost"
              onClick={() => setEnding(each)}
            />
          ))
        ) : (
          <Button
            text="Create an address"
            mode="ghost"
            disabled={busy}
            onClick={() => void change('Address created', () => createFeed(host, newToken()))}
          />
        )}
      </Buttons>
      {ending && (
        <Confirm
          title={`${ending.action} the feed’s address?`}
          action={ending.action}
          done={ending.done}
          change={() => commit(() => ending.mutations(host))}
          onClose={() => setEnding(undefined)}
        >
          <Text size={1}>
            The present address stops working at once. Calendars that subscribe to it get no more
            bookings.
          </Text>
        </Confirm>
      )}
    </Panel>
  )
}
