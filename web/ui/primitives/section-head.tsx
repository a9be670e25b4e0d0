import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import type {Link} from '../../../schemas/values/resolved.ts'
import {DESKTOP} from '../theme/screens.ts'
import {MoreLink} from './buttons.tsx'
import {Eyebrow, Heading} from './heading.tsx'

const Aside = styled.div`
  display: grid;
  justify-items: start;
  gap: 1.25rem;
  max-width: 26rem;
  color: var(--muted);
  font-size: 1.125rem;
`

const Head = styled.header`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.25rem 4rem;
  margin-bottom: var(--stack);

  ${DESKTOP} {
    &:has(${Aside}) {
      grid-template-columns: 1fr calc((100% - 2 * var(--gap)) / 3);
      align-items: end;
    }

    &:not(:has(${Aside})) em {
      display: inline;
    }
  }
`

/** Puts a `SectionHead` beside the content, not above it. */
export const Split = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--stack) 3rem;

  && > ${Head} {
    grid-template-columns: minmax(0, 1fr);
    align-self: start;
    margin: 0;

    em {
      display: block;
    }
  }

  ${DESKTOP} {
    grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);

    ${Aside} {
      max-width: 23rem;
    }

    && > ${Head} {
      position: sticky;
      top: calc(var(--header) + 2rem);
    }

    && > ${Head}:has(> img) {
      position: static;
      grid-template-rows: auto auto 1fr;
      align-self: stretch;
    }
  }
`

interface SectionHeadProps {
  section: {eyebrow?: string; heading: string; highlight?: string; intro?: string; link?: Link}
  children?: ReactNode
}

export function SectionHead({section, children}: SectionHeadProps) {
  const {eyebrow, heading, highlight, intro, link} = section
  return (
    <Head>
      <div>
        {eyebrow && <Eyebrow data-kicker>{eyebrow}</Eyebrow>}
        <Heading heading={heading} highlight={highlight} />
      </div>
      {(intro || link) && (
        <Aside>
          {intro && <p>{intro}</p>}
          {link && <MoreLink link={link} />}
        </Aside>
      )}
      {children}
    </Head>
  )
}
