import {useEffect, useState} from 'react'
import {defer, retry} from 'rxjs'
import {
  isWestern,
  LETTERS_PATH,
  within,
  type HasLetter,
  type LetterRanges,
} from '../../../../schemas/theme/letters.ts'

const RETRY_MS = 5000

async function fetchLetters(): Promise<LetterRanges> {
  const response = await fetch(LETTERS_PATH)
  if (!response.ok) throw new Error(`${LETTERS_PATH} answered ${response.status}.`)
  return response.json()
}

/** The letters that the server can draw. It is asked only if `text` may have others, and until then all count. */
export function useLetters(text: string): HasLetter {
  const [ranges, setRanges] = useState<LetterRanges>()
  const isWanted = !ranges && !isWestern(text)
  useEffect(() => {
    if (!isWanted) return undefined
    const subscription = defer(fetchLetters)
      .pipe(retry({delay: RETRY_MS}))
      .subscribe(setRanges)
    return () => subscription.unsubscribe()
  }, [isWanted])
  return ranges ? within(ranges) : () => true
}
