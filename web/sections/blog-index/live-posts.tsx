import {useRef, type ComponentType} from 'react'
import {styled} from 'styled-components'
import {withParams} from '../../../schemas/rules/addresses.ts'
import type {ListedPost, PostSearch} from '../../../schemas/values/resolved.ts'
import {PostCard, PostGrid} from '../../ui/cards/post-card.tsx'
import {island} from '../../ui/islands/island.tsx'
import {useSay, useWords} from '../../ui/language/reading.ts'
import {Nothing, Waiting} from '../../ui/lists/list-states.tsx'
import {Pages} from '../../ui/lists/pages.ts'
import {useLiveList} from '../../ui/lists/use-live-list.ts'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {QuietButton} from '../../ui/primitives/buttons.tsx'
import {TabRow, Tabs} from '../../ui/primitives/tabs.tsx'
import {SearchBox} from './search-box.tsx'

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

interface PostsProps {
  path: string
  sectionKey: string
  first: PostSearch
  Card?: ComponentType<ListedPost>
}

function Posts({path, Card = PostCard, ...given}: PostsProps) {
  const [words, lists, say] = [useWords('blog'), useWords('lists'), useSay()]
  const {list, wait, retry, follow} = useLiveList({
    ...given,
    listIn: (section) => (section._type === 'blogIndex' ? section.search : undefined),
    failure: words.failure,
  })
  // What has been typed may be ahead of the list.
  const input = useRef<HTMLInputElement>(null)
  const {text, tabs, posts, page, pages, total, description} = list
  const category = tabs.find(({current}) => current)?.value
  const pageLink = (to: number, label: string) => (
    <QuietButton
      as={Anchor}
      href={withParams(path, {q: text, category, page: to > 1 ? String(to) : ''})}
    >
      {label}
    </QuietButton>
  )
  const summary = text ? say(words.found, {count: total, text}) : description
  const cards =
    posts.length > 0 ? (
      <PostGrid data-count={posts.length}>
        {posts.map((post) => (
          <li key={post._id}>
            <Card {...post} />
          </li>
        ))}
      </PostGrid>
    ) : (
      <Nothing title={words.none} hint={words.noneHint} />
    )

  return (
    <>
      <Toolbar>
        <Tabs
          label={words.categories}
          tabs={tabs}
          hrefOf={(value) => withParams(path, {q: text, category: value})}
          onChoose={(event, value) =>
            follow(event, withParams(path, {q: input.current?.value.trim(), category: value}))
          }
        />
        <SearchBox path={path} text={text} category={category} inputRef={input} />
      </Toolbar>
      <Summary aria-live="polite">{!wait && summary}</Summary>
      {wait ? <Waiting wait={wait} words={words} retry={retry} /> : cards}
      {pages > 1 && !wait && (
        <Pages aria-label={lists.pages}>
          {page > 1 && pageLink(page - 1, words.newer)}
          {say(lists.place, {page, pages})}
          {page < pages && pageLink(page + 1, words.older)}
        </Pages>
      )}
    </>
  )
}

export const LivePosts = island(Posts, {wake: 'query', words: ['blog', 'lists']})
