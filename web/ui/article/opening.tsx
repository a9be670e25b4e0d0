import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import type {Link} from '../../../schemas/values/resolved.ts'
import {Block, Halves} from '../primitives/block.tsx'
import {Breadcrumbs} from '../primitives/breadcrumbs.tsx'
import {DetailsRow} from '../primitives/details-row.tsx'
import {Heading, Lead} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'

const Title = styled(Heading)`
  font-size: max(2rem, min(1, var(--heading-size)) * clamp(2.25rem, 1.6rem + 2.8vw, 4rem));
`

interface OpeningProps {
  index: Link | undefined
  /** What the last breadcrumb says, if not the title. */
  kind?: string
  title: string
  lead?: string
  details?: Record<string, string | undefined>
  /** The picture. */
  children?: ReactNode
}

/** The top of a post, or of the page of a collection's document. */
export const Opening = ({
  index,
  title,
  kind = title,
  lead,
  details = {},
  children,
}: OpeningProps) => (
  <Block section={{tone: 'tinted'}}>
    <Halves style={{marginBottom: 'calc(var(--stack) - var(--section))'}}>
      <div>
        {index && <Breadcrumbs parents={[index]} current={kind} />}
        <OpensPage value>
          <Title heading={title} />
        </OpensPage>
        {lead && <Lead>{lead}</Lead>}
        <DetailsRow details={details} />
      </div>
      {children}
    </Halves>
  </Block>
)
