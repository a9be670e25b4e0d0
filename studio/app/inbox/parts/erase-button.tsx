import {Button} from '@sanity/ui'
import {useState} from 'react'
import {useClient} from 'sanity'
import {erase, PERSON_QUERY, type Person} from '../../../../schemas/inbox/lead-changes.ts'
import {API} from '../../data/use-live-query.ts'
import {Ask} from '../../parts/ask.tsx'
import {Typed} from '../../parts/layout.tsx'

export function EraseButton({email, onErased}: {email: string; onErased?: () => void}) {
  const client = useClient(API)
  const [asking, setAsking] = useState(false)
  return (
    <>
      <Button text="Erase person" tone="critical" mode="bleed" onClick={() => setAsking(true)} />
      {asking && (
        <Ask
          title="Erase this person?"
          action="Erase for good"
          done="Erased"
          tone="critical"
          mutations={async () =>
            erase(await client.fetch<Person>(PERSON_QUERY, {email}, {perspective: 'raw'}))
          }
          onClose={(erased) => (erased && onErased ? onErased() : setAsking(false))}
        >
          <Typed size={1}>
            Every message, consultation, note, subscription and unsent mail of {email} is deleted,
            and cannot be brought back. They are not told.
          </Typed>
          <Typed size={1} muted>
            Copies in mailboxes, backups, exports and other systems are not reached.
          </Typed>
        </Ask>
      )}
    </>
  )
}
