import {Search} from 'lucide'
import {useEffect, useRef, type RefObject} from 'react'
import {withParams} from '../../../schemas/rules/addresses.ts'
import {useWords} from '../../ui/language/reading.ts'
import {useQuery} from '../../ui/lists/use-query.ts'
import {Icon} from '../../ui/primitives/icon.tsx'

const TYPING_PAUSE_MS = 200

interface SearchBoxProps {
  path: string
  text: string
  category: string | undefined
  inputRef: RefObject<HTMLInputElement | null>
}

/** A plain GET form. With JavaScript it also searches as the visitor types. */
export function SearchBox({path, text, category, inputRef}: SearchBoxProps) {
  const {go, isAway} = useQuery()
  const words = useWords('blog')
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)

  useEffect(() => () => clearTimeout(timer.current), [])
  // Back and the other links change the search too, but never under the visitor's fingers.
  const lastText = useRef(text)
  useEffect(() => {
    if (lastText.current === text) return
    lastText.current = text
    if (inputRef.current && document.activeElement !== inputRef.current)
      inputRef.current.value = text
  }, [text, inputRef])

  function search() {
    // The address may be ahead of the list, too.
    const asked = new URLSearchParams(location.search).get('category') ?? undefined
    go(withParams(path, {q: inputRef.current?.value.trim(), category: asked}), {replace: true})
  }

  function searchIn(delay: number) {
    clearTimeout(timer.current)
    timer.current = setTimeout(search, delay)
  }

  return (
    <search style={{display: 'contents'}}>
      <form
        action={path}
        onSubmit={(event) => {
          event.preventDefault()
          searchIn(0)
        }}
      >
        <button aria-label={words.search}>
          <Icon shape={Search} />
        </button>
        <input
          ref={inputRef}
          type="search"
          name="q"
          defaultValue={text}
          placeholder={words.searchHint}
          aria-label={words.searchLabel}
          onChange={() => isAway(path) || searchIn(TYPING_PAUSE_MS)}
        />
        {category && <input type="hidden" name="category" value={category} />}
      </form>
    </search>
  )
}
