import {ConsentButtons} from '../../ui/analytics/consent-buttons.tsx'
import {useConsent} from '../../ui/analytics/use-consent.ts'
import {island} from '../../ui/islands/island.tsx'
import {useWords} from '../../ui/language/reading.ts'
import {Lead} from '../../ui/primitives/heading.tsx'

function Choice() {
  const {consent} = useConsent()
  return (
    <>
      <Lead aria-live="polite">{useWords('consent')[consent]}</Lead>
      <ConsentButtons />
    </>
  )
}

export const CurrentChoice = island(Choice, {wake: 'view', words: ['consent']})
