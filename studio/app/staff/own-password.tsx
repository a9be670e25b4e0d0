import {Button, Stack, Text, TextInput} from '@sanity/ui'
import type {SyntheticEvent} from 'react'
import {NotSent} from '../data/write-once.ts'
import {Labelled, Buttons, Panel} from '../parts/layout.tsx'
import {useAttempt} from '../parts/use-attempt.ts'
import type {Accounts} from './accounts.ts'
import {submitted} from './submitted.ts'

const NEW = {type: 'password', autoComplete: 'new-password'} as const

export function OwnPassword({accounts}: {accounts: Accounts}) {
  const {attempt, busy} = useAttempt()

  function change(event: SyntheticEvent<HTMLFormElement>) {
    const form = event.currentTarget
    const field = submitted(event)
    void attempt('Your password was changed', async () => {
      if (field('new') !== field('again')) throw new NotSent('The two new passwords differ.')
      await accounts.changePassword(field('current'), field('new'))
      form.reset()
    })
  }

  return (
    <Panel label="Your password">
      <Text weight="medium">Your password</Text>
      <Text size={1} muted>
        Use at least 10 characters. A change signs you out on your other devices.
      </Text>
      <Stack as="form" gap={4} onSubmit={change}>
        <Labelled label="Current password">
          <TextInput name="current" type="password" autoComplete="current-password" />
        </Labelled>
        <Labelled label="New password">
          <TextInput name="new" {...NEW} />
        </Labelled>
        <Labelled label="New password again">
          <TextInput name="again" {...NEW} />
        </Labelled>
        <Buttons>
          <Button type="submit" text="Change password" mode="ghost" disabled={busy} />
        </Buttons>
      </Stack>
    </Panel>
  )
}
