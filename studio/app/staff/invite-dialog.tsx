import {Button, Dialog, Select, Stack, TextInput} from '@sanity/ui'
import type {SyntheticEvent} from 'react'
import {Labelled} from '../parts/layout.tsx'
import {useAttempt} from '../parts/use-attempt.ts'
import {ROLES, type Accounts, type Invited} from './accounts.ts'
import {submitted} from './submitted.ts'

interface InviteProps {
  accounts: Accounts
  onInvited: (invited: Invited) => void
  onClose: () => void
}

export function InviteDialog({accounts, onInvited, onClose}: InviteProps) {
  const {attempt, busy} = useAttempt()

  function invite(event: SyntheticEvent<HTMLFormElement>) {
    const field = submitted(event)
    const person = {name: field('name'), email: field('email'), role: field('role')}
    void attempt(`${person.name} was added`, () => accounts.invite(person).then(onInvited))
  }

  return (
    <Dialog id="invite" header="Invite someone" width={1} zOffset={1000} onClose={onClose}>
      <Stack as="form" gap={4} padding={4} onSubmit={invite}>
        <Labelled label="Name">
          <TextInput name="name" autoComplete="off" maxLength={100} />
        </Labelled>
        <Labelled label="Email">
          <TextInput name="email" inputMode="email" autoComplete="off" />
        </Labelled>
        <Labelled label="Role">
          <Select name="role" defaultValue="editor">
            {ROLES.map(({name, title, can}) => (
              <option key={name} value={name}>
                {title}: {can}
              </option>
            ))}
          </Select>
        </Labelled>
        <Button type="submit" text="Invite" tone="primary" disabled={busy} />
      </Stack>
    </Dialog>
  )
}
