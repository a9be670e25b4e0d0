import {Download, Printer} from 'lucide'
import {useEffect, useState} from 'react'
import {styled} from 'styled-components'
import {island} from '../../ui/islands/island.tsx'
import {useWords} from '../../ui/language/reading.ts'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {QuietButton} from '../../ui/primitives/buttons.tsx'
import {Icon} from '../../ui/primitives/icon.tsx'
import {DESKTOP} from '../../ui/theme/screens.ts'

const Side = styled.div`
  ol {
    margin: 1rem 0 1.75rem;
    border-inline-start: 1px solid var(--line);
  }

  li a {
    display: flex;
    margin-inline-start: -1px;
    padding-block: 0.4375rem;
    padding-inline: 1rem 0.75rem;
    border-inline-start: 2px solid transparent;
    color: var(--muted);
    font-size: 1rem;
    line-height: 1.35;
  }

  li span {
    flex: 0 0 1.75rem;
  }

  li a:is(:hover, [aria-current]) {
    color: var(--ink);
  }

  li a[aria-current] {
    border-color: var(--emphasis);
    background: var(--wash);
  }

  ${QuietButton} {
    min-height: 2.75rem;
    margin-block: 0 0.5rem;
    margin-inline: 0 0.5rem;
    padding-inline: 0.875rem;
    font-size: var(--text-small);
  }

  &:has(button:target) > a {
    display: none;
  }

  ${DESKTOP} {
    position: sticky;
    top: calc(var(--header) + 2rem);
    align-self: start;
    max-height: calc(100vh - var(--header) - 2rem);
    margin: -0.5rem;
    padding: 0.5rem;
    overflow-y: auto;
  }
`

/** The id of the clause that is crossing the upper part of the screen. */
function useCurrent(ids: string) {
  const [current, setCurrent] = useState<string>()
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) =>
        setCurrent((last) => entries.find(({isIntersecting}) => isIntersecting)?.target.id ?? last),
      {rootMargin: '-15% 0px -80%'},
    )
    for (const element of ids.split(' ').flatMap((id) => document.getElementById(id) ?? []))
      observer.observe(element)
    return () => observer.disconnect()
  }, [ids])
  return current
}

interface ContentsProps {
  clauses: {id: string; title: string}[]
  pdfHref: string
  /** If not, the address may lead back here, and a download would save this page. */
  isPdfCertain: boolean
  printId: string
  printLabel: string
}

function ContentsList({clauses, pdfHref, isPdfCertain, printId, printLabel}: ContentsProps) {
  const words = useWords('legal')
  const current = useCurrent(clauses.map(({id}) => id).join(' '))
  return (
    <Side className="no-print">
      <nav aria-label={words.contents}>
        <strong>{words.onThisPage}</strong>
        <ol>
          {clauses.map(({id, title}, index) => (
            <li key={id}>
              <Anchor href={`#${id}`} aria-current={id === current ? 'location' : undefined}>
                <span>{index + 1}</span> {title}
              </Anchor>
            </li>
          ))}
        </ol>
      </nav>
      <QuietButton as="a" href={pdfHref} download={isPdfCertain}>
        <Icon shape={Download} /> {words.download}
      </QuietButton>
      <QuietButton id={printId} type="button" className="needs-script" onClick={() => print()}>
        <Icon shape={Printer} /> {printLabel}
      </QuietButton>
    </Side>
  )
}

export const Contents = island(ContentsList, {wake: 'scroll', words: ['legal']})
