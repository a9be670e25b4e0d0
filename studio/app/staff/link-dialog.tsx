import {Dialog, Stack, Text} from '@sanity/ui'
import {CopyField} from '../parts/copy-field.tsx'
import type {Invited} from './accounts.ts'
import {Caution} from '../parts/layout.tsx'

export function LinkDialog({invited, onClose}: {invited: Invited; onClose: () => void}) {
  const {name, email, link, mailed, mailProblem} = invited
  const header = mailed ? `A link was mailed to ${name}` : `Send this link to ${name}`
  return (
    <Dialog id="one-time-link" header={header} width={1} zOffset={1000} onClose={onClose}>
      <Stack gap={4} padding={4}>
        {mailProblem && <Caution>{mailProblem}</Caution>}
        <Text size={1}>
          {mailed
            ? `It went to ${email}. Should it not arrive, pass this copy on yourself.`
            : `No mail has been sent: pass the link on to ${email} yourself.`}{' '}
          With it they choose a password. It works once, for three days, and is shown only now.
        </Text>
        <CopyField label="One-time link" link={link} />
      </Stack>
    </Dialog>
  )
}
