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
