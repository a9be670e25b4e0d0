import {Button, Stack, Text} from '@sanity/ui'
import {useMemo, useState} from 'react'
import {useClient, useCurrentUser} from 'sanity'
import {isAdministrator} from '../config/roles.ts'
import {Sheet} from '../parts/layout.tsx'
import {useLoaded} from '../parts/use-loaded.ts'
import {Waiting} from '../parts/waiting.tsx'
import {accountsOf, type Accounts, type Invited} from './accounts.ts'
import {InviteDialog} from './invite-dialog.tsx'
import {LinkDialog} from './link-dialog.tsx'
import {MemberRow} from './member-row.tsx'
import {OwnPassword} from './own-password.tsx'

function Everyone({accounts}: {accounts: Accounts}) {
  const {value: members, problem, reload} = useLoaded(accounts.list)
  const [inviting, setInviting] = useState(false)
  const [invited, setInvited] = useState<Invited>()

  function changed(withLink?: Invited) {
    setInviting(false)
    setInvited(withLink)
    reload()
  }

  const invite = <Button text="Invite someone" tone="primary" onClick={() => setInviting(true)} />
  return (
    <Sheet title="Staff" tools={invite}>
      {!members && <Waiting problem={problem} />}
      <Stack gap={2}>
        {members?.map((member) => (
          <MemberRow key={member.id} accounts={accounts} member={member} onChange={changed} />
        ))}
      </Stack>
      <OwnPassword accounts={accounts} />
      {inviting && (
        <InviteDialog accounts={accounts} onInvited={changed} onClose={() => setInviting(false)} />
      )}
      {invited && <LinkDialog invited={invited} onClose={() => setInvited(undefined)} />}
    </Sheet>
  )
}

export function Staff({apiVersion}: {apiVersion: string}) {
  const client = useClient({apiVersion})
  const accounts = useMemo(() => accountsOf(client), [client])
  const user = useCurrentUser()
  if (isAdministrator(user)) return <Everyone accounts={accounts} />
  return (
    <Sheet title="My account">
      <Text muted size={1}>
        You are signed in as {user?.email}, with the role {user?.roles[0]?.title}.
      </Text>
      <OwnPassword accounts={accounts} />
    </Sheet>
  )
}
