import {Box, Button, Card, Flex, Select, Stack, Text} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser} from 'sanity'
import {Buttons, Typed} from '../parts/layout.tsx'
import {Confirm} from '../parts/confirm.tsx'
import {useAttempt} from '../parts/use-attempt.ts'
import {ROLES, type Accounts, type Invited, type Member} from './accounts.ts'

interface MemberProps {
  accounts: Accounts
  member: Member
  onChange: (withLink?: Invited) => void
}

function Controls({accounts, member, onChange}: MemberProps) {
  const {name, role, hasPassword} = member
  const {attempt, busy} = useAttempt()
  const [asking, setAsking] = useState<'reset' | 'remove'>()
  const close = () => setAsking(undefined)
  const reset = hasPassword ? 'Reset password' : 'Make a new link'
  const setRole = (next: string) =>
    attempt(`${name} now has the role ${next}`, () =>
      accounts.setRole(member, next).then(() => onChange()),
    )

  return (
    <Buttons>
      <Box>
        <Select
          aria-label="Role"
          fontSize={1}
          value={role}
          disabled={busy}
          onChange={(event) => void setRole(event.currentTarget.value)}
        >
          {ROLES.map((each) => (
            <option key={each.name} value={each.name}>
              {each.title}
            </option>
          ))}
        </Select>
      </Box>
      <Button text={reset} mode="ghost" onClick={() => setAsking('reset')} />
      <Button text="Remove" mode="ghost" tone="critical" onClick={() => setAsking('remove')} />
      {asking === 'reset' && (
        <Confirm
          title={`${reset} for ${name}?`}
          action={reset}
          done="The new link is ready"
          change={() => accounts.reset(member).then(onChange)}
          onClose={close}
        >
          <Text size={1}>
            {hasPassword
              ? 'Their password and logins end at once.'
              : 'Their last link stops working.'}{' '}
            With a new link they choose a password. It is mailed to them if the site sends mail.
          </Text>
        </Confirm>
      )}
      {asking === 'remove' && (
        <Confirm
          title={`Remove ${name}?`}
          action="Remove"
          done={`${name} was removed`}
          change={() => accounts.remove(member).then(() => onChange())}
          onClose={close}
        >
          <Text size={1}>
            They are signed out at once. Their work stays, and History still shows their name.
          </Text>
        </Confirm>
      )}
    </Buttons>
  )
}

/** Your own row has no controls, so that nobody locks themselves out. */
export function MemberRow(props: MemberProps) {
  const {id, name, email, hasPassword} = props.member
  const isYou = useCurrentUser()?.id === id
  return (
    <Card as="section" aria-label={name} border radius={3} padding={3}>
      <Flex align="center" justify="space-between" gap={3} wrap="wrap">
        <Stack gap={3} padding={1}>
          <Typed weight="medium">{name}</Typed>
          <Typed size={1} muted>
            {hasPassword ? email : `${email} · no password yet`}
          </Typed>
        </Stack>
        {isYou ? (
          <Text size={1} muted>
            Administrator (you)
          </Text>
        ) : (
          <Controls {...props} />
        )}
      </Flex>
    </Card>
  )
}
