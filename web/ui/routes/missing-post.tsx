import {useWords} from '../language/reading.ts'
import {Block} from '../primitives/block.tsx'
import {Buttons} from '../primitives/buttons.tsx'
import {Lead, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {useView} from '../view-context.ts'
import type {MissingPostRoute} from '../view.ts'

export function MissingPost({index}: MissingPostRoute) {
  const words = useWords('problems')
  const home = {label: useWords('notFound').goHome, href: useView().site.home}
  return (
    <Block section={{tone: 'plain'}}>
      <OpensPage value>
        <PageHeading heading={words.missingPost} />
      </OpensPage>
      <Lead>{words.missingPostText}</Lead>
      <Buttons links={[index ? {label: words.backToBlog, href: index.href} : home]} />
    </Block>
  )
}
