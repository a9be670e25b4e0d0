import {Button, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {isEmail} from '../../../../schemas/forms/rules.ts'
import type {Job, Lead} from '../../../../schemas/inbox/documents.ts'
import {correctAddress} from '../../../../schemas/inbox/lead-changes.ts'
import {Ask} from '../../parts/ask.tsx'
import {Labelled, Typed} from '../../parts/layout.tsx'

export function CorrectAddress({lead, stuck}: {lead: Pick<Lead, '_id' | 'email'>; stuck: Job[]}) {
  const [typed, setTyped] = useState<string>()
  const email = typed?.trim() ?? ''
  return (
    <>
      <Button text="Correct address" mode="ghost" onClick={() => setTyped(lead.email)} />
      {typed !== undefined && (
        <Ask
          title="Correct their address"
          action="Save and resend"
          done="Address corrected"
          mutations={isEmail(email) ? (now) => correctAddress(lead, email, stuck, now) : undefined}
          onClose={() => setTyped(undefined)}
        >
          <Labelled label="Email address">
            <TextInput
              type="email"
              value={typed}
              onChange={({currentTarget}) => setTyped(currentTarget.value)}
            />
          </Labelled>
          <Typed size={1} muted>
            {isEmail(email)
              ? `It replaces ${lead.email} on this enquiry, and their unsent mail goes there.`
              : 'Write an address such as jordan@example.com.'}
          </Typed>
        </Ask>
      )}
    </>
  )
}
