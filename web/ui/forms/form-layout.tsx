import {use, type ReactNode} from 'react'
import {styled} from 'styled-components'
import type {SectionBase} from '../../../schemas/sections/registry.ts'
import {Block} from '../primitives/block.tsx'
import {Eyebrow, Heading, Lead, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {DESKTOP} from '../theme/screens.ts'

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2.5rem 4rem;

  ${DESKTOP} {
    grid-template: auto 1fr / minmax(0, 5fr) minmax(0, 6.6fr);

    > :first-child {
      padding-top: 1.5rem;
    }

    > form,
    > pw-island > form {
      grid-area: 1 / 2 / span 2;
    }
  }
`

interface FormLayoutProps {
  section: SectionBase & {eyebrow?: string; heading: string; highlight?: string; intro?: string}
  /** The form, then anything that goes under the introduction. On a phone that follows the form. */
  children: ReactNode
}

export function FormLayout({section, children}: FormLayoutProps) {
  const {eyebrow, heading, highlight, intro} = section
  const Title = use(OpensPage) ? PageHeading : Heading
  return (
    <Block section={section}>
      <Columns>
        <div>
          {eyebrow && <Eyebrow data-kicker>{eyebrow}</Eyebrow>}
          <Title heading={heading} highlight={highlight} />
          {intro && <Lead>{intro}</Lead>}
        </div>
        {children}
      </Columns>
    </Block>
  )
}
