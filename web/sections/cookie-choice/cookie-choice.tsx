import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {Lead} from '../../ui/primitives/heading.tsx'
import {SectionHead, Split} from '../../ui/primitives/section-head.tsx'
import {useView} from '../../ui/view-context.ts'
import {CurrentChoice} from './current-choice.tsx'

export function CookieChoice(section: SectionProps['cookieChoice']) {
  const {analyticsId} = useView().site
  return (
    <Block section={section}>
      <Split>
        <SectionHead section={section} />
        <div style={{alignSelf: 'center'}}>
          {analyticsId ? (
            <CurrentChoice />
          ) : (
            <Lead>This site uses no analytics at present, so there is nothing to choose.</Lead>
          )}
        </div>
      </Split>
    </Block>
  )
}
