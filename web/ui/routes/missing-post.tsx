import {Block} from '../primitives/block.tsx'
import {Buttons} from '../primitives/buttons.tsx'
import {Lead, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import type {MissingPostRoute} from '../view.ts'

export const MissingPost = ({index}: MissingPostRoute) => (
  <Block section={{tone: 'plain'}}>
    <OpensPage value>
      <PageHeading heading="Blog Post Not Found" />
    </OpensPage>
    <Lead>The blog post you're looking for doesn't exist or has been moved.</Lead>
    <Buttons
      links={[
        index
          ? {label: 'Back to Blog', href: index.href}
          : {label: 'Return to Home Now', href: '/'},
      ]}
    />
  </Block>
)
