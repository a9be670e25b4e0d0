import {ConsentButtons} from '../../ui/analytics/consent-buttons.tsx'
import {useConsent} from '../../ui/analytics/use-consent.ts'
import {island} from '../../ui/islands/island.tsx'
import {Lead} from '../../ui/primitives/heading.tsx'

const STATES = {
  unknown: 'Analytics stays off unless you allow it.',
  unasked: 'You have not chosen yet, so analytics is off.',
  granted: 'You have allowed analytics in this browser.',
  denied: 'You have refused analytics in this browser.',
}

function Choice() {
  const {consent} = useConsent()
  return (
    <>
      <Lead aria-live="polite">{STATES[consent]}</Lead>
      <ConsentButtons />
    </>
  )
}

export const CurrentChoice = island(Choice, {wake: 'view'})
