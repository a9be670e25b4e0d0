import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useWords} from '../../ui/language/reading.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {Lead} from '../../ui/primitives/heading.tsx'
import {SectionHead, Split} from '../../ui/primitives/section-head.tsx'
import {useView} from '../../ui/view-context.ts'
import {CurrentChoice} from './current-choice.tsx'

export function CookieChoice(section: SectionProps['cookieChoice']) {
  const {analyticsId} = useView().site
  const words = useWords('consent')
  return (
    <Block section={section}>
      <Split>
        <SectionHead section={section} />
        <div style={{alignSelf: 'center'}}>
          {analyticsId ? <CurrentChoice /> : <Lead>{words.unused}</Lead>}
        </div>
      </Split>
    </Block>
  )
}
