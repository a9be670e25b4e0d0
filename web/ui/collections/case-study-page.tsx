import {styled} from 'styled-components'
import type {caseStudy} from '../../../schemas/collections/case-study.ts'
import type {Entry} from '../../../schemas/values/infer.ts'
import {Column} from '../article/column.ts'
import {Opening} from '../article/opening.tsx'
import {Cards} from '../cards/cards.tsx'
import {CardPlate} from '../cards/picture-card.tsx'
import {useWords} from '../language/reading.ts'
import type {EntryPageProps} from '../parts.ts'
import {Block} from '../primitives/block.tsx'
import {MoreLink} from '../primitives/buttons.tsx'
import {FigureList} from '../primitives/figure-list.tsx'
import {Image} from '../primitives/image.tsx'
import {SectionHead} from '../primitives/section-head.tsx'
import {HALF_PAGE} from '../primitives/stage.tsx'
import {Tags} from '../primitives/tags.tsx'
import {Portable} from '../text/portable.tsx'
import {LongProse} from '../text/prose.ts'

const Plate = styled(CardPlate)`
  border-radius: var(--radius-feature);
`

const Related = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 2rem;
`

export function CaseStudyPage({
  index,
  document,
  related,
  children,
}: EntryPageProps<Entry<typeof caseStudy>>) {
  const {title, client, industry, summary, image, results, technologies, body, pages} = document
  const words = useWords('caseStudy')
  const all = index && {label: words.viewAll, href: index.href}
  return (
    <>
      <Opening
        index={index}
        kind={client ?? words.kind}
        title={title}
        lead={summary}
        details={{[words.client]: client, [words.industry]: industry}}
      >
        {image && (
          <Plate data-standing data-tone="feature" style={{background: 'var(--bg)'}}>
            <Image picture={image} sizes={HALF_PAGE} eager />
          </Plate>
        )}
      </Opening>
      {results.length > 0 && (
        <Block section={{tone: 'dark'}}>
          <SectionHead section={{heading: words.results, highlight: words.resultsHighlight}} />
          <FigureList
            items={results.map(({_key, figure, label}) => ({_key, figure, title: label}))}
          />
        </Block>
      )}
      {body.length + technologies.length + pages.length > 0 && (
        <Block section={{tone: 'plain'}}>
          <Column>
            <LongProse as="article">
              <Portable value={body} />
            </LongProse>
            {technologies.length > 0 && (
              <div>
                <p style={{marginBottom: '0.75rem'}}>
                  <strong>{words.builtWith}</strong>
                </p>
                <Tags tags={technologies} />
              </div>
            )}
            {pages.length > 0 && (
              <Related aria-label={words.pages}>
                {pages.map(({_id, title: label, href}) => (
                  <MoreLink key={_id} link={{label, href}} />
                ))}
              </Related>
            )}
          </Column>
        </Block>
      )}
      {children}
      {related.length > 0 && (
        <Block section={{tone: 'tinted'}} className="no-print">
          <SectionHead section={{heading: words.more, highlight: words.moreHighlight, link: all}} />
          <Cards of={related} />
        </Block>
      )}
    </>
  )
}
