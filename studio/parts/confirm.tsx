import {Button, Dialog, Flex, Stack} from '@sanity/ui'
import {useId, type ReactNode} from 'react'
import {useAttempt} from './use-attempt.ts'

interface ConfirmProps {
  title: string
  /** The words on the button that goes ahead. */
  action: string
  done: string
  change: () => Promise<unknown>
  onClose: () => void
  children: ReactNode
}

/** A question before a change that is hard to undo. It stays open if the change fails. */
export function Confirm({title, action, done, change, onClose, children}: ConfirmProps) {
  const {attempt, busy} = useAttempt()
  const goAhead = () => void attempt(done, () => change().then(onClose))
  const footer = (
    <Flex justify="flex-end" gap={2} padding={3}>
      <Button text="Go back" mode="bleed" onClick={onClose} />
      <Button text={action} tone="critical" disabled={busy} onClick={goAhead} />
    </Flex>
  )
  return (
    <Dialog id={useId()} header={title} footer={footer} width={1} zOffset={1000} onClose={onClose}>
      <Stack gap={4} padding={4}>
        {children}
      </Stack>
    </Dialog>
  )
}
