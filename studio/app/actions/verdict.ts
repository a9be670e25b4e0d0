import {useEffect, useState} from 'react'
import {combineLatest, distinctUntilChanged, map, of, startWith, switchMap, timer} from 'rxjs'
import {useDocumentStore, type DocumentStore, type SanityDocument} from 'sanity'

/** Sanity starts to validate at most 200 ms after a change. */
const STILL_MS = 300

export interface Verdict {
  draft: SanityDocument | null
  published: SanityDocument | null
  hasErrors: boolean
}

/**
 * What validation makes of a draft once it is saved, and `undefined` meanwhile. Between two runs,
 * Sanity shows the verdict on half-typed values as if it were final, so one must stand for a moment.
 */
export const verdictsOn = ({pair}: DocumentStore, id: string, type: string) =>
  combineLatest([
    pair.editState(id, type),
    pair.consistencyStatus(id, type),
    pair.validation(`drafts.${id}`, type, true),
  ]).pipe(
    switchMap(([{draft, published, ready}, isSaved, {isValidating, validation}]) => {
      if (!ready || !isSaved || isValidating) return of(undefined)
      const hasErrors = validation.some(({level}) => level === 'error')
      // The wait starts after this task, whose rendering may itself hold up the next run.
      return timer(0).pipe(
        switchMap(() => timer(STILL_MS)),
        map((): Verdict => ({draft, published, hasErrors})),
        startWith(undefined),
      )
    }),
    distinctUntilChanged(),
  )

/** `hasErrors` keeps to the last verdict while the next is awaited, so that no button flickers. */
export function useVerdict(id: string, type: string) {
  const store = useDocumentStore()
  const [state, setState] = useState({isFinal: false, hasErrors: false})
  useEffect(() => {
    const verdicts = verdictsOn(store, id, type).subscribe((verdict) =>
      setState((last) => ({isFinal: Boolean(verdict), hasErrors: (verdict ?? last).hasErrors})),
    )
    return () => verdicts.unsubscribe()
  }, [store, id, type])
  return state
}
