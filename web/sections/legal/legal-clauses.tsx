import {styled} from 'styled-components'
import {formatDay} from '../../../schemas/rules/dates.ts'
import {clauseId, PRINT_ANCHOR} from '../../../schemas/rules/anchors.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {pdfPathOf} from '../../../schemas/rules/addresses.ts'
import {useLanguage, useWords} from '../../ui/language/reading.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {Disclosure} from '../../ui/primitives/disclosure.tsx'
import {Table} from '../../ui/primitives/table.tsx'
import {DESKTOP} from '../../ui/theme/screens.ts'
import {Portable} from '../../ui/text/portable.tsx'
import {LongProse} from '../../ui/text/prose.ts'
import {usePagePath, useView} from '../../ui/view-context.ts'
import {Acceptance} from './acceptance.tsx'
import {Contents} from './contents.tsx'

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2.5rem clamp(3rem, 8vw, 7rem);

  ${DESKTOP} {
    grid-template-columns: 18rem minmax(0, 45rem);
  }

  @media print {
    display: block;
  }
`

const Title = styled.h2`
  margin: 3rem 0 1.125rem;
  font-size: clamp(1.625rem, 3vw, 2.125rem);
  line-height: 1.15;
  letter-spacing: calc(-0.028em * var(--tracking));

  span {
    margin-inline-end: 0.375rem;
    color: var(--emphasis);
  }

  summary & {
    margin: 0;
    font-size: var(--text-h3);
  }
`

/** Past Hebrew and Arabic. Whether the fonts have these is known only where PDFs are made. */
const OTHER_SCRIPT = /[\u0670-\u1dff\u2c00-\ud7ff]/

/** Ids from the titles, so that a link to a clause survives reordering. */
function withIds(items: SectionProps['legalClauses']['items']) {
  const titles = items.map(({title}) => title)
  return items.map((item, index) => ({...item, id: clauseId(titles, index)}))
}

export function LegalClauses(section: SectionProps['legalClauses']) {
  const [words, language] = [useWords('legal'), useLanguage()]
  const {summary, collapsible, versions, acceptLabel, printLabel = words.print} = section
  const {route, site} = useView()
  const path = usePagePath()
  const clauses = withIds(section.items)
  const updated = route.type === 'page' ? route.policy?.updated : undefined
  const history = versions.map(({_key, version, date, text = ''}) => ({
    _key,
    cells: [version, formatDay(date, language), text],
  }))

  return (
    <Block section={section}>
      <Columns>
        <Contents
          clauses={clauses.map(({id, title}) => ({id, title}))}
          pdfHref={pdfPathOf(path)}
          isPdfCertain={!OTHER_SCRIPT.test(JSON.stringify([site.company, route]))}
          printId={PRINT_ANCHOR}
          printLabel={printLabel}
        />
        <div>
          {summary && (
            <LongProse style={{marginBottom: '2rem'}}>
              <Portable
                value={[{_type: 'note', _key: 'summary', title: words.summary, text: summary}]}
              />
            </LongProse>
          )}
          {clauses.map(({id, title, body}, index) => {
            const heading = (
              <Title>
                <span>{index + 1}.</span> {title}
              </Title>
            )
            const text = (
              <LongProse>
                <Portable value={body} />
              </LongProse>
            )
            return collapsible ? (
              <Disclosure key={id} id={id} summary={heading} startsOpen={index === 0}>
                {text}
              </Disclosure>
            ) : (
              <div key={id} id={id}>
                {heading}
                {text}
              </div>
            )
          })}
          {history.length > 0 && (
            <>
              <Title>{words.history}</Title>
              <Table
                caption={words.history}
                rows={[
                  {_key: 'head', cells: [words.version, words.date, words.change]},
                  ...history,
                ]}
              />
            </>
          )}
          {acceptLabel && (
            <Acceptance
              label={acceptLabel}
              path={path}
              version={versions[0]?.version ?? updated ?? ''}
            />
          )}
        </div>
      </Columns>
    </Block>
  )
}
