import {styled} from 'styled-components'
import {SEARCH_PATH, withParams} from '../../../schemas/rules/addresses.ts'
import {formatDay} from '../../../schemas/rules/dates.ts'
import {decodePath} from '../../../schemas/rules/paths.ts'
import {Pages} from '../lists/pages.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {Block} from '../primitives/block.tsx'
import {QuietButton} from '../primitives/buttons.tsx'
import {ItemTitle, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {SearchForm} from '../search/search-form.tsx'
import {SEARCH_WORDING as WORDING} from '../search/wording.ts'
import type {Marked, SearchResult, SearchRoute} from '../view.ts'

const Column = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.5rem;
  max-inline-size: 45rem;
  margin-inline: auto;

  > p {
    color: var(--muted);
  }

  > ${Pages} {
    margin-block-start: 0;
  }
`

const Item = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem;
  padding-block: 1.5rem;
  border-block-start: 1px solid var(--line);

  a {
    color: var(--link);
  }

  a:hover {
    text-decoration: underline;
  }

  mark {
    background: var(--accent);
    color: var(--on-accent);
  }
`

const WithMarks = ({parts}: {parts: Marked}) =>
  parts.map(({text, isMatch}, index) => (isMatch ? <mark key={index}>{text}</mark> : text))

const Result = ({href, title, snippet, day}: SearchResult) => (
  <Item>
    <ItemTitle>
      <Anchor href={href}>
        <WithMarks parts={title} />
      </Anchor>
    </ItemTitle>
    {snippet.length > 0 && (
      <p>
        <WithMarks parts={snippet} />
      </p>
    )}
    <small>{[decodePath(href), day && formatDay(day)].filter(Boolean).join(' · ')}</small>
  </Item>
)

function Results({text, total, page, pages, results}: SearchRoute) {
  if (!text) return <p>{WORDING.noQuery}</p>
  if (total === 0)
    return (
      <div>
        <ItemTitle>{WORDING.noResults(text)}</ItemTitle>
        <p>{WORDING.advice}</p>
      </div>
    )
  const pageLink = (to: number, label: string) => (
    <QuietButton as={Anchor} href={withParams(SEARCH_PATH, {q: text, page: to > 1 ? `${to}` : ''})}>
      {label}
    </QuietButton>
  )
  return (
    <>
      <p>{WORDING.found(total, text)}</p>
      <ol>
        {results.map((result) => (
          <Result key={result.href} {...result} />
        ))}
      </ol>
      {pages > 1 && (
        <Pages aria-label={WORDING.pages}>
          {page > 1 && pageLink(page - 1, WORDING.previous)}
          {WORDING.place(page, pages)}
          {page < pages && pageLink(page + 1, WORDING.next)}
        </Pages>
      )}
    </>
  )
}

export const SearchPage = (route: SearchRoute) => (
  <Block section={{tone: 'plain'}}>
    <OpensPage value>
      <Column>
        <PageHeading heading={WORDING.name} />
        <SearchForm key={route.text} label={WORDING.name} text={route.text} />
        <Results {...route} />
      </Column>
    </OpensPage>
  </Block>
)
