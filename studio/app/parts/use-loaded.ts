import {useCallback, useEffect, useState} from 'react'
import {stringAt} from '../../../schemas/rules/records.ts'

/** The store's own words where it gave any, without the name of the field that they are about. */
export const reasonOf = (error: unknown) =>
  (stringAt(error, 'details', 'description') ?? stringAt(error, 'message') ?? 'Try again.').replace(
    /^\w+: /,
    '',
  )

/** Runs `load`, which must keep its identity, and again on `reload`. The last value stays meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value>) {
  const [round, setRound] = useState(0)
  const [state, setState] = useState<{value?: Value; problem?: string; round?: number}>({})

  useEffect(() => {
    let isWanted = true
    load().then(
      (value) => isWanted && setState({value, round}),
      (error: unknown) => isWanted && setState({problem: reasonOf(error), round}),
    )
    return () => void (isWanted = false)
  }, [load, round])

  const reload = useCallback(() => setRound((last) => last + 1), [])
  return {value: state.value, problem: state.problem, loading: state.round !== round, reload}
}
