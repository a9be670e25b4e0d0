import {Block} from '../primitives/block.tsx'
import {Actions, Button, QuietButton} from '../primitives/buttons.tsx'
import {Disclosure} from '../primitives/disclosure.tsx'
import {Lead, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {useView} from '../view-context.ts'
import type {SubscriptionRoute} from '../view.ts'

const ASKING = {
  heading: 'One more step',
  text: 'Confirm that you want our newsletter at this address.',
}

const WORDING: Record<SubscriptionRoute['status'], typeof ASKING> = {
  pending: ASKING,
  spam: ASKING,
  subscribed: {heading: 'You are subscribed', text: 'You can leave whenever you like.'},
  unsubscribed: {heading: 'You are unsubscribed', text: 'We will send you no more newsletters.'},
}

/** The page behind the link in newsletter mails. */
export function SubscriptionPage({status}: SubscriptionRoute) {
  const form = (
    <Actions as="form" method="post">
      {status === 'subscribed' ? (
        <QuietButton>Unsubscribe</QuietButton>
      ) : (
        <Button name="intent" value="subscribe" style={{paddingRight: '1.375rem'}}>
          {status === 'unsubscribed' ? 'Subscribe again' : 'Confirm my subscription'}
        </Button>
      )}
    </Actions>
  )
  return (
    <Block section={{tone: 'tinted'}}>
      <OpensPage value>
        <PageHeading heading={WORDING[status].heading} />
      </OpensPage>
      <Lead>{WORDING[status].text}</Lead>
      {useView().submission ? (
        // Folded away, or the second half of a slow double tap would undo the first.
        <div style={{maxWidth: '28rem', marginTop: '2rem'}}>
          <Disclosure summary="Changed your mind?" startsOpen={false}>
            {form}
          </Disclosure>
        </div>
      ) : (
        form
      )}
    </Block>
  )
}
