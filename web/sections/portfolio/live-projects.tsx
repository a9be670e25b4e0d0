import {useEffect, useRef, type ComponentType, type MouseEvent} from 'react'
import {withParams} from '../../../schemas/rules/addresses.ts'
import {FIRST_PROJECTS} from '../../../schemas/rules/anchors.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import type {ListedCaseStudy} from '../../../schemas/values/infer.ts'
import {CaseStudyCard} from '../../ui/cards/case-study-card.tsx'
import {CardGrid} from '../../ui/cards/picture-card.tsx'
import {island} from '../../ui/islands/island.tsx'
import {useWords} from '../../ui/language/reading.ts'
import {Waiting} from '../../ui/lists/list-states.tsx'
import {useLiveList} from '../../ui/lists/use-live-list.ts'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {Actions, QuietButton} from '../../ui/primitives/buttons.tsx'
import {Tabs} from '../../ui/primitives/tabs.tsx'

interface ProjectsProps {
  path: string
  anchor: string
  sectionKey: string
  first: SectionProps['portfolio']['work']
  Card?: ComponentType<ListedCaseStudy>
}

function Projects({path, anchor, Card = CaseStudyCard, ...given}: ProjectsProps) {
  const words = useWords('portfolio')
  const {list, wait, retry, follow} = useLiveList({
    ...given,
    listIn: (section) => (section._type === 'portfolio' ? section.work : undefined),
    failure: words.failure,
  })
  const restId = `${anchor}-rest`

  // The button goes, and hands the focus to the first of the projects that it brought.
  const askedForRest = useRef(false)
  function showRest(event: MouseEvent<HTMLAnchorElement>) {
    askedForRest.current = true
    follow(event)
  }
  useEffect(() => {
    if (askedForRest.current) document.getElementById(restId)?.querySelector('a')?.focus()
    askedForRest.current = false
  }, [list, restId])

  return (
    <>
      <Tabs
        label={words.tabs}
        tabs={list.tabs}
        hrefOf={(value) => `${withParams(path, {work: value})}#${anchor}`}
        onChoose={(event) => follow(event)}
      />
      {wait ? (
        <Waiting wait={wait} words={words} retry={retry} />
      ) : (
        <CardGrid data-count={list.shown.length}>
          {list.shown.map((study, index) => (
            <li key={study._id} id={index === FIRST_PROJECTS ? restId : undefined}>
              <Card {...study} />
            </li>
          ))}
        </CardGrid>
      )}
      {list.rest && !wait && (
        <Actions id={restId}>
          <QuietButton
            as={Anchor}
            href={`${withParams(path, {work: list.rest})}#${restId}`}
            onClick={showRest}
          >
            {words.showAll}
          </QuietButton>
        </Actions>
      )}
    </>
  )
}

export const LiveProjects = island(Projects, {wake: 'query', words: ['portfolio', 'lists']})
