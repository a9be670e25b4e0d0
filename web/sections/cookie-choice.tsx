import type {SectionProps} from '../../schemas/sections/registry.ts'
import {ConsentButtons} from '../ui/analytics/consent-buttons.tsx'
import {useConsent} from '../ui/analytics/use-consent.ts'
import {Block} from '../ui/primitives/block.tsx'
import {Lead} from '../ui/primitives/heading.tsx'
import {SectionHead, Split} from '../ui/primitives/section-head.tsx'
import {useView} from '../ui/view-context.ts'

const STATES = {
  unknown: 'Analytics stays off unless you allow it.',
  unasked: 'You have not chosen yet, so analytics is off.',
  granted: 'You have allowed analytics in this browser.',
  denied: 'You have refused analytics in this browser.',
}

export function CookieChoice(section: SectionProps['cookieChoice']) {
  const {analyticsId} = useView().site
  const {consent} = useConsent()
  return (
    <Block section={section}>
      <Split>
        <SectionHead section={section} />
        <div style={{alignSelf: 'center'}}>
          <Lead aria-live="polite">
            {analyticsId
              ? STATES[consent]
              : 'This site uses no analytics at present, so there is nothing to choose.'}
          </Lead>
          {analyticsId && <ConsentButtons />}
        </div>
      </Split>
    </Block>
  )
}
