import {Button, Dialog, Flex, Stack, type ButtonTone} from '@sanity/ui'
import {useId, type MouseEvent, type ReactNode} from 'react'
import {useAttempt} from './use-attempt.ts'

export interface ConfirmProps {
  title: string
  /** The words on the button that goes ahead. */
  action: string
  done: string
  tone?: ButtonTone
  /** Left out while the dialog is not filled in. */
  change: (() => Promise<unknown>) | undefined
  onClose: (changed: boolean) => void
  children: ReactNode
}

/** A question before a change that is hard to undo. It stays open if the change fails. */
export function Confirm({
  title,
  action,
  done,
  tone = 'critical',
  change,
  onClose,
  children,
}: ConfirmProps) {
  const {attempt, busy} = useAttempt()
  const goAhead = async () => change && (await attempt(done, change)) && onClose(true)
  // The second half of a double click on whatever opened this is no answer.
  function onAnswer({detail}: MouseEvent) {
    if (detail < 2) void goAhead()
  }
  const goBack = () => onClose(false)
  const footer = (
    <Flex justify="flex-end" gap={2} padding={3}>
      <Button text="Go back" mode="bleed" onClick={goBack} />
      <Button text={action} tone={tone} disabled={busy || !change} onClick={onAnswer} />
    </Flex>
  )
  return (
    <Dialog id={useId()} header={title} footer={footer} width={1} zOffset={1000} onClose={goBack}>
      <Stack gap={4} padding={4}>
        {children}
      </Stack>
    </Dialog>
  )
}
