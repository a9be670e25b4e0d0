import {styled} from 'styled-components'
import {withParams} from '../../../schemas/rules/addresses.ts'
import {formatDay} from '../../../schemas/rules/dates.ts'
import {decodePath} from '../../../schemas/rules/paths.ts'
import {useLanguage, useSay, useWords} from '../language/reading.ts'
import {Pages} from '../lists/pages.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {Block} from '../primitives/block.tsx'
import {QuietButton} from '../primitives/buttons.tsx'
import {ItemTitle, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {SearchForm} from '../search/search-form.tsx'
import {useView} from '../view-context.ts'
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

function Result({href, title, snippet, day}: SearchResult) {
  const language = useLanguage()
  return (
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
      <small>
        <bdi dir="ltr">{decodePath(href)}</bdi>
        {day && ` · ${formatDay(day, language)}`}
      </small>
    </Item>
  )
}

function Results({text, total, page, pages, results}: SearchRoute) {
  const [words, lists, say] = [useWords('search'), useWords('lists'), useSay()]
  const {searchPath} = useView().site
  if (!text) return <p>{words.noQuery}</p>
  if (total === 0)
    return (
      <div>
        <ItemTitle>{say(words.noResults, {text})}</ItemTitle>
        <p>{words.advice}</p>
      </div>
    )
  const pageLink = (to: number, label: string) => (
    <QuietButton as={Anchor} href={withParams(searchPath, {q: text, page: to > 1 ? `${to}` : ''})}>
      {label}
    </QuietButton>
  )
  return (
    <>
      <p>{say(words.found, {count: total, text})}</p>
      <ol>
        {results.map((result) => (
          <Result key={result.href} {...result} />
        ))}
      </ol>
      {pages > 1 && (
        <Pages aria-label={lists.pages}>
          {page > 1 && pageLink(page - 1, lists.previous)}
          {say(lists.place, {page, pages})}
          {page < pages && pageLink(page + 1, lists.next)}
        </Pages>
      )}
    </>
  )
}

export function SearchPage(route: SearchRoute) {
  const words = useWords('search')
  return (
    <Block section={{tone: 'plain'}}>
      <OpensPage value>
        <Column>
          <PageHeading heading={words.name} />
          <SearchForm key={route.text} label={words.name} text={route.text} />
          <Results {...route} />
        </Column>
      </OpensPage>
    </Block>
  )
}
