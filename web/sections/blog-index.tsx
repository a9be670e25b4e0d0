import {Search} from 'lucide'
import {use, useEffect, useRef} from 'react'
import {useNavigate} from 'react-router-dom'
import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {PostCards} from '../ui/cards/post-cards.tsx'
import {NoPosts, PostsFailed, PostSkeletons} from '../ui/cards/post-states.tsx'
import {withParams} from '../../schemas/rules/addresses.ts'
import {Anchor} from '../ui/navigation/anchor.tsx'
import {PendingContext} from '../ui/navigation/pending.ts'
import {Block} from '../ui/primitives/block.tsx'
import {QuietButton} from '../ui/primitives/buttons.tsx'
import {Icon} from '../ui/primitives/icon.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {TabRow, Tabs} from '../ui/primitives/tabs.tsx'
import {usePagePath} from '../ui/view-context.ts'

const TYPING_PAUSE_MS = 200

const Toolbar = styled.div`
  display: flex;
  flex-wrap: wrap-reverse;
  align-items: center;
  justify-content: space-between;
  gap: 1rem 2rem;
  margin: -1rem 0 2rem;
  padding-bottom: 1rem;
  border-bottom: 1px solid var(--line);

  ${TabRow} {
    flex: 99 1 auto;
    margin: 0;
    padding: 0;
    border: 0;
  }

  form {
    position: relative;
    flex: 1 1 22rem;
  }

  input {
    width: 100%;
    min-height: 3.125rem;
    padding-inline: 3rem 0.875rem;
    border: 1px solid var(--field-line);
    border-radius: var(--radius-s);
    background: var(--surface);
  }

  input::placeholder {
    color: var(--muted);
  }

  button {
    position: absolute;
    padding: 0.9375rem;
  }
`

const Summary = styled.p`
  margin-bottom: 2rem;
  color: var(--muted);

  &:empty {
    position: absolute;
  }
`

const Pages = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 1rem 1.5rem;
  margin-top: var(--stack);
`

/** A plain GET form. With JavaScript it also searches as the visitor types. */
function SearchBox({
  path,
  text,
  category,
}: {
  path: string
  text: string
  category: string | undefined
}) {
  const navigate = useNavigate()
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
    timer.current = setTimeout(
      () => void navigate(address, {replace: true, state: {stay: true}}),
      delay,
    )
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
          onChange={() => search(TYPING_PAUSE_MS)}
        />
        {category && <input type="hidden" name="category" value={category} />}
      </form>
    </search>
  )
}

export function BlogIndex(section: SectionProps['blogIndex']) {
  const {text, tabs, posts, page, pages, total, description} = section.search
  const path = usePagePath()
  const pending = use(PendingContext)
  const waiting = pending?.pathname === path ? pending : undefined
  const category = tabs.find(({current}) => current)?.value
  const pageLink = (to: number, label: string) => (
    <QuietButton
      as={Anchor}
      href={withParams(path, {q: text, category, page: to > 1 ? String(to) : ''})}
    >
      {label}
    </QuietButton>
  )
  const list = posts.length === 0 ? <NoPosts /> : <PostCards posts={posts} />
  const instead = waiting?.failed ? <PostsFailed /> : <PostSkeletons />

  return (
    <Block section={section}>
      <SectionHead section={section} />
      <Toolbar>
        <Tabs
          label="Categories"
          tabs={tabs}
          hrefOf={(value) => withParams(path, {q: text, category: value})}
        />
        <SearchBox path={path} text={text} category={category} />
      </Toolbar>
      <Summary aria-live="polite">
        {text ? `${total} ${total === 1 ? 'article' : 'articles'} for “${text}”` : description}
      </Summary>
      {waiting ? instead : list}
      {pages > 1 && !waiting && (
        <Pages aria-label="Pages">
          {page > 1 && pageLink(page - 1, 'Newer posts')}
          Page {page} of {pages}
          {page < pages && pageLink(page + 1, 'Older posts')}
        </Pages>
      )}
    </Block>
  )
}
