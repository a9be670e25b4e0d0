import {styled} from 'styled-components'
import {Column} from '../article/column.ts'
import {Opening} from '../article/opening.tsx'
import {Sections} from '../article/sections.tsx'
import {Share} from '../article/share.tsx'
import {Cards} from '../cards/cards.tsx'
import {foreign, useWords} from '../language/reading.ts'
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
  date,
  writtenIn,
  related,
  ending,
}: PostRoute) {
  const {canonical} = useView().head
  const words = useWords('post')
  const hasBody = body.length > 0
  const details = {
    [words.published]: date,
    [words.by]: author?.name,
    [words.filedUnder]: categories.join(', '),
  }
  return (
    <>
      <Opening
        index={index}
        kind={words.article}
        title={title}
        lead={hasBody ? excerpt : undefined}
        details={details}
      >
        {image && <Stage picture={image} featured={false} eager />}
      </Opening>
      <Block section={{tone: 'plain'}}>
        <Column>
          <LongProse as="article" {...foreign(writtenIn)}>
            {hasBody ? <Portable value={body} /> : <p>{excerpt ?? words.noContent}</p>}
          </LongProse>
          {canonical && <Share url={canonical} title={title} />}
          {author && (
            <AuthorCard>
              <Person name={author.name} about={words.author} image={author.image} />
              {author.bio.length > 0 && (
                <Prose {...foreign(author.writtenIn)}>
                  <Portable value={author.bio} />
                </Prose>
              )}
            </AuthorCard>
          )}
          {index && <MoreLink link={{label: words.backToAll, href: index.href}} />}
        </Column>
      </Block>
      {related.length > 0 && (
        <Block section={{tone: 'tinted'}} className="no-print">
          <SectionHead section={{heading: words.related, highlight: words.relatedHighlight}} />
          <Cards of={related} />
        </Block>
      )}
      <Sections of={ending} />
    </>
  )
}
