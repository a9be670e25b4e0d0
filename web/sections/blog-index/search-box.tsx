import {Search} from 'lucide'
import {useEffect, useRef} from 'react'
import {withParams} from '../../../schemas/rules/addresses.ts'
import {useQuery} from '../../ui/lists/use-query.ts'
import {Icon} from '../../ui/primitives/icon.tsx'

const TYPING_PAUSE_MS = 200

/** A plain GET form. With JavaScript it also searches as the visitor types. */
export function SearchBox({path, text, category}: {path: string; text: string; category?: string}) {
  const {go, isAway} = useQuery()
  const input = useRef<HTMLInputElement>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)

  useEffect(() => () => clearTimeout(timer.current), [])
  // Back and the other links change the search too, but never under the visitor's fingers.
  const lastText = useRef(text)
  useEffect(() => {
    if (lastText.current === text) return
    lastText.current = text
    if (input.current && document.activeElement !== input.current) input.current.value = text
  }, [text])

  function search(delay: number) {
    clearTimeout(timer.current)
    const address = withParams(path, {q: input.current?.value.trim(), category})
    timer.current = setTimeout(() => go(address, {replace: true}), delay)
  }

  return (
    <search style={{display: 'contents'}}>
      <form
        action={path}
        onSubmit={(event) => {
          event.preventDefault()
          search(0)
        }}
      >
        <button aria-label="Search">
          <Icon shape={Search} />
        </button>
        <input
          ref={input}
          type="search"
          name="q"
          defaultValue={text}
          placeholder="Search articles..."
          aria-label="Search articles"
          onChange={() => isAway(path) || search(TYPING_PAUSE_MS)}
        />
        {category && <input type="hidden" name="category" value={category} />}
      </form>
    </search>
  )
}
