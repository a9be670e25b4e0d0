import {Button} from '@sanity/ui'
import {useState} from 'react'
import {Confirm, type ConfirmProps} from './confirm.tsx'
import {useCommit, type Mutations} from './use-change.ts'

interface AskProps extends Omit<ConfirmProps, 'change'> {
  /** Left out while the dialog is not filled in. */
  mutations: Mutations | undefined
}

/** Confirms a change that is one transaction. */
export function Ask({mutations, tone = 'primary', ...props}: AskProps) {
  const commit = useCommit()
  return <Confirm {...props} tone={tone} change={mutations && (() => commit(mutations))} />
}

/** A button for a change that cannot be undone. It first says what would go. */
export function AskingButton({text, ...question}: {text: string} & Omit<AskProps, 'onClose'>) {
  const [asking, setAsking] = useState(false)
  return (
    <>
      <Button text={text} mode="ghost" tone="critical" onClick={() => setAsking(true)} />
      {asking && <Ask tone="critical" {...question} onClose={() => setAsking(false)} />}
    </>
  )
}
