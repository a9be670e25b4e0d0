import {Box, Button, Dialog, Flex, Stack, Text, type ButtonTone} from '@sanity/ui'
import type {ReactNode} from 'react'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {useChange} from '../data/use-change.ts'

interface AskProps {
  title: string
  /** The words on the button that goes ahead. */
  action: string
  done: string
  tone?: ButtonTone
  /** Left out while the dialog is not filled in. */
  mutations: ((now: Date) => Mutation[] | Promise<Mutation[]>) | undefined
  onClose: (changed: boolean) => void
  children: ReactNode
}

/** A dialog before a change that sends mail or cannot be undone. It stays open if that fails. */
export function Ask({
  title,
  action,
  done,
  tone = 'primary',
  mutations,
  onClose,
  children,
}: AskProps) {
  const {change, busy} = useChange()
  const goAhead = async () => mutations && (await change(done, mutations)) && onClose(true)
  const footer = (
    <Flex justify="flex-end" gap={2} padding={3}>
      <Button text="Go back" mode="bleed" onClick={() => onClose(false)} />
      <Button
        text={action}
        tone={tone}
        disabled={busy || !mutations}
        onClick={() => void goAhead()}
      />
    </Flex>
  )
  return (
    <Dialog
      id="inbox-dialog"
      header={title}
      footer={footer}
      width={0}
      zOffset={1000}
      onClose={() => onClose(false)}
    >
      <Box padding={4}>
        <Stack gap={4}>{children}</Stack>
      </Box>
    </Dialog>
  )
}

export const Labelled = ({label, children}: {label: string; children: ReactNode}) => (
  <Stack as="label" gap={3}>
    <Text size={1} weight="medium">
      {label}
    </Text>
    {children}
  </Stack>
)
