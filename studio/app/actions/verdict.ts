import {useCallback, useEffect, useState} from 'react'
import {combineLatest, defer, filter, firstValueFrom, map, of, startWith, switchMap} from 'rxjs'
import {
  useDocumentStore,
  useWorkspace,
  validateDocument,
  type DocumentStore,
  type SanityDocument,
  type ValidationMarker,
} from 'sanity'
import {NotSent} from '../data/write-once.ts'

export interface Saved {
  draft: SanityDocument | null
  published: SanityDocument | null
}

const holdsError = (markers: ValidationMarker[]) => markers.some(({level}) => level === 'error')

/** The document whenever the store has all of its edits, and `undefined` meanwhile. */
export const savedStatesOf = ({pair}: DocumentStore, id: string, type: string) =>
  combineLatest([pair.editState(id, type), pair.consistencyStatus(id, type)]).pipe(
    map(([state, isSaved]): Saved | undefined => (state.ready && isSaved ? state : undefined)),
  )

/**
 * Validates one draft. The form's own markers will not do: between two runs, they give the verdict
 * on half-typed values as if it were final.
 */
function useCheck() {
  const workspace = useWorkspace()
  return useCallback(
    ({draft: document}: Saved) =>
      defer(async () => {
        if (!document) return false
        const {currentUser} = workspace
        return holdsError(await validateDocument({document, workspace, currentUser}))
      }),
    [workspace],
  )
}

/** Returns a function that waits until the draft is saved, and gives it as it then is, if it is valid. */
export function useSoundDraft(id: string, type: string) {
  const store = useDocumentStore()
  const check = useCheck()
  return async () => {
    const {draft, published, hasErrors} = await firstValueFrom(
      savedStatesOf(store, id, type).pipe(
        switchMap((saved) =>
          saved ? check(saved).pipe(map((hasErrors) => ({...saved, hasErrors}))) : of(undefined),
        ),
        filter(Boolean),
      ),
    )
    if (hasErrors) throw new NotSent('Mend the marked fields first.')
    if (!draft) throw new NotSent('This draft has just been published or discarded.')
    return {draft, published}
  }
}

/** For a button's state. `hasErrors` keeps to the last verdict while the next is awaited. */
export function useVerdict(id: string, type: string) {
  const store = useDocumentStore()
  const check = useCheck()
  const [isFinal, setIsFinal] = useState(false)
  const [hasErrors, setHasErrors] = useState(false)

  useEffect(() => {
    const markers = store.pair.validation(`drafts.${id}`, type, true)
    const verdicts = combineLatest([savedStatesOf(store, id, type), markers])
      .pipe(
        switchMap(([saved, {isValidating, validation}]) => {
          if (!saved || isValidating) return of(undefined)
          // A button that turned grey by mistake would swallow a click, so errors are confirmed.
          return holdsError(validation) ? check(saved).pipe(startWith(undefined)) : of(false)
        }),
      )
      .subscribe((verdict) => {
        setIsFinal(verdict !== undefined)
        if (verdict !== undefined) setHasErrors(verdict)
      })
    return () => verdicts.unsubscribe()
  }, [store, check, id, type])

  return {isFinal, hasErrors}
}
