import {Search} from 'lucide'
import {use, type SubmitEvent} from 'react'
import {styled} from 'styled-components'
import {LONGEST_PARAM, withParams} from '../../../schemas/rules/addresses.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {useWords} from '../language/reading.ts'
import {PreviewRouter} from '../navigation/preview-router.ts'
import {Icon} from '../primitives/icon.tsx'
import {useView} from '../view-context.ts'

const Form = styled.form`
  --size: 3.125rem;
  position: relative;

  input {
    display: block;
    inline-size: 100%;
    block-size: var(--size);
    padding-inline: 0.875rem var(--size);
    border: 1px solid var(--field-line);
    border-radius: var(--radius-control);
    background: var(--surface);
    appearance: none;
  }

  input::placeholder {
    color: var(--muted);
  }

  button {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0;
    display: grid;
    place-items: center;
    inline-size: var(--size);
    border-radius: var(--radius-control);
  }

  /* With nothing to search for, a press on the button goes to the field. */
  input:placeholder-shown + button {
    pointer-events: none;
  }
`

export interface SearchFormProps {
  /** Tells it from another on the same page. */
  label: string
  text?: string
  className?: string
}

/** A plain GET form. Only the Studio's preview runs its handler, to stay one live app. */
export function SearchForm({label, text, className}: SearchFormProps) {
  const router = use(PreviewRouter)
  const words = useWords('search')
  const {searchPath} = useView().site

  function follow(event: SubmitEvent<HTMLFormElement>) {
    if (!router) return
    event.preventDefault()
    const q = stringAt(new FormData(event.currentTarget).get('q'))
    void router.navigate(withParams(searchPath, {q}))
  }

  return (
    <search aria-label={label} className={className}>
      <Form action={(router?.prefix ?? '') + searchPath} onSubmit={follow}>
        <input
          type="search"
          name="q"
          defaultValue={text}
          maxLength={LONGEST_PARAM}
          placeholder={words.field}
          aria-label={words.field}
        />
        <button aria-label={words.name}>
          <Icon shape={Search} />
        </button>
      </Form>
    </search>
  )
}
