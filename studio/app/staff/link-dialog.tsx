import {Dialog, Stack, Text} from '@sanity/ui'
import {CopyField} from '../parts/copy-field.tsx'
import type {Invited} from './accounts.ts'

export function LinkDialog({invited, onClose}: {invited: Invited; onClose: () => void}) {
  const header = `Send this link to ${invited.name}`
  return (
    <Dialog id="one-time-link" header={header} width={1} zOffset={1000} onClose={onClose}>
      <Stack gap={4} padding={4}>
        <Text size={1}>
          No mail has been sent: pass the link on to {invited.email} yourself. With it they choose a
          password. It works once, for three days, and is shown only now.
        </Text>
        <CopyField label="One-time link" link={invited.link} />
      </Stack>
    </Dialog>
  )
}
