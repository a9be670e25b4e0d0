import {Box, Button, Dialog, Flex, Stack, Text, TextInput} from '@sanity/ui'
import {useRef, useState} from 'react'
import type {Invited} from './accounts.ts'

export function LinkDialog({invited, onClose}: {invited: Invited; onClose: () => void}) {
  const input = useRef<HTMLInputElement>(null)
  const [label, setLabel] = useState('Copy link')

  async function copy() {
    input.current?.select()
    try {
      await navigator.clipboard.writeText(invited.link)
      setLabel('Copied')
    } catch {
      // A page on plain HTTP has no clipboard.
      setLabel('Press Ctrl+C or ⌘C')
    }
  }

  const header = `Send this link to ${invited.name}`
  return (
    <Dialog id="one-time-link" header={header} width={1} zOffset={1000} onClose={onClose}>
      <Stack gap={4} padding={4}>
        <Text size={1}>
          No mail has been sent: pass the link on to {invited.email} yourself. With it they choose a
          password. It works once, for three days, and is shown only now.
        </Text>
        <Flex gap={2}>
          <Box flex={1}>
            <TextInput ref={input} aria-label="One-time link" value={invited.link} readOnly />
          </Box>
          <Button text={label} tone="primary" onClick={() => void copy()} />
        </Flex>
      </Stack>
    </Dialog>
  )
}
