import {styled} from 'styled-components'
import {Block} from '../primitives/block.tsx'
import {PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {useView} from '../view-context.ts'
import type {NotFoundRoute} from '../view.ts'
import {WayHome} from './way-home.tsx'

const Code = styled.p`
  margin-block: var(--stack) 1rem;
  color: var(--emphasis);
  font: var(--weight-figure) clamp(6rem, 18vw, 13rem) / 0.9 var(--font-display);
  letter-spacing: calc(-0.05em * var(--tracking));
`

export function NotFound({heading, redirects}: NotFoundRoute) {
  return (
    <Block section={{tone: 'plain'}}>
      <Code>404</Code>
      <OpensPage value>
        <PageHeading heading={heading} />
      </OpensPage>
      <WayHome redirects={redirects} home={useView().site.home} />
    </Block>
  )
}
