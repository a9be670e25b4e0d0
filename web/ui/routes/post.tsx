import {styled} from 'styled-components'
import {formatDay} from '../../../schemas/rules/dates.ts'
import {Column} from '../article/column.ts'
import {Opening} from '../article/opening.tsx'
import {Sections} from '../article/sections.tsx'
import {Share} from '../article/share.tsx'
import {Cards} from '../cards/cards.tsx'
import {Block} from '../primitives/block.tsx'
import {MoreLink} from '../primitives/buttons.tsx'
import {Person} from '../primitives/person.tsx'
import {SectionHead} from '../primitives/section-head.tsx'
import {Stage} from '../primitives/stage.tsx'
import {Portable} from '../text/portable.tsx'
import {LongProse, Prose} from '../text/prose.ts'
import {useView} from '../view-context.ts'
import type {PostRoute} from '../view.ts'

const AuthorCard = styled.div`
  display: grid;
  gap: 1rem;
  padding: var(--pad);
  border-radius: var(--radius-picture);
  background: var(--wash);
`

export function Post({
  index,
  title,
  excerpt,
  image,
  body,
  author,
  categories,
  day,
  related,
  ending,
}: PostRoute) {
  const {canonical} = useView().head
  const hasBody = body.length > 0
  const details = {
    Published: formatDay(day),
    By: author?.name,
    'Filed under': categories.join(', '),
  }
  return (
    <>
      <Opening
        index={index}
        kind="Article"
        title={title}
        lead={hasBody ? excerpt : undefined}
        details={details}
      >
        {image && <Stage picture={image} featured={false} eager />}
      </Opening>
      <Block section={{tone: 'plain'}}>
        <Column>
          <LongProse as="article">
            {hasBody ? <Portable value={body} /> : <p>{excerpt ?? 'No content available.'}</p>}
          </LongProse>
          {canonical && <Share url={canonical} title={title} />}
          {author && (
            <AuthorCard>
              <Person name={author.name} about="Author" image={author.image} />
              {author.bio.length > 0 && (
                <Prose>
                  <Portable value={author.bio} />
                </Prose>
              )}
            </AuthorCard>
          )}
          {index && <MoreLink link={{label: 'Back to All Posts', href: index.href}} />}
        </Column>
      </Block>
      {related.length > 0 && (
        <Block section={{tone: 'tinted'}} className="no-print">
          <SectionHead section={{heading: 'Related', highlight: 'Articles'}} />
          <Cards of={related} />
        </Block>
      )}
      <Sections of={ending} />
    </>
  )
}
