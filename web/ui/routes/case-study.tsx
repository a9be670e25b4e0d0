import {styled} from 'styled-components'
import {Column} from '../article/column.ts'
import {Ending} from '../article/ending.tsx'
import {Opening} from '../article/opening.tsx'
import {CaseStudyCard} from '../cards/case-study-card.tsx'
import {CardGrid, CardPlate} from '../cards/picture-card.tsx'
import {Block} from '../primitives/block.tsx'
import {FigureList} from '../primitives/figure-list.tsx'
import {Image} from '../primitives/image.tsx'
import {SectionHead} from '../primitives/section-head.tsx'
import {HALF_PAGE} from '../primitives/stage.tsx'
import {Tags} from '../primitives/tags.tsx'
import {Portable} from '../text/portable.tsx'
import {LongProse} from '../text/prose.ts'
import type {CaseStudyRoute} from '../view.ts'

const Plate = styled(CardPlate)`
  border-radius: var(--leaf-l);
`

export function CaseStudy({index, study, related, ending}: CaseStudyRoute) {
  const {title, client, industry, summary, image, results, technologies, body} = study
  const all = index && {label: 'View All Case Studies', href: index.href}
  return (
    <>
      <Opening
        index={index}
        kind={client ?? 'Case study'}
        title={title}
        lead={summary}
        details={{Client: client, Industry: industry}}
      >
        {image && (
          <Plate data-standing data-tone="sun" style={{background: 'var(--bg)'}}>
            <Image picture={image} sizes={HALF_PAGE} eager />
          </Plate>
        )}
      </Opening>
      {results.length > 0 && (
        <Block section={{tone: 'dark'}}>
          <SectionHead section={{heading: 'The', highlight: 'results'}} />
          <FigureList
            items={results.map(({_key, figure, label}) => ({_key, figure, title: label}))}
          />
        </Block>
      )}
      {body.length + technologies.length > 0 && (
        <Block section={{tone: 'plain'}}>
          <Column>
            <LongProse as="article">
              <Portable value={body} />
            </LongProse>
            {technologies.length > 0 && (
              <div>
                <p style={{marginBottom: '0.75rem'}}>
                  <strong>Built with</strong>
                </p>
                <Tags tags={technologies} />
              </div>
            )}
          </Column>
        </Block>
      )}
      {related.length > 0 && (
        <Block section={{tone: 'tinted'}} className="no-print">
          <SectionHead section={{heading: 'More work', highlight: 'like this', link: all}} />
          <CardGrid data-count={related.length}>
            {related.map((each) => (
              <CaseStudyCard key={each._id} study={each} />
            ))}
          </CardGrid>
        </Block>
      )}
      <Ending sections={ending} />
    </>
  )
}
