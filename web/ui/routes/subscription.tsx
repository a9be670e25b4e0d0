import {useWords} from '../language/reading.ts'
import {Block} from '../primitives/block.tsx'
import {Actions, Button, QuietButton} from '../primitives/buttons.tsx'
import {Disclosure} from '../primitives/disclosure.tsx'
import {Lead, PageHeading} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {useView} from '../view-context.ts'
import type {SubscriptionRoute} from '../view.ts'

/** The page behind the link in newsletter mails. */
export function SubscriptionPage({status}: SubscriptionRoute) {
  const words = useWords('subscription')
  const state = status === 'spam' ? 'pending' : status
  const form = (
    <Actions as="form" method="post">
      {status === 'subscribed' ? (
        <QuietButton>{words.leave}</QuietButton>
      ) : (
        <Button name="intent" value="subscribe" style={{paddingInlineEnd: '1.375rem'}}>
          {status === 'unsubscribed' ? words.rejoin : words.confirm}
        </Button>
      )}
    </Actions>
  )
  return (
    <Block section={{tone: 'tinted'}}>
      <OpensPage value>
        <PageHeading heading={words[state]} />
      </OpensPage>
      <Lead>{words[`${state}Text`]}</Lead>
      {useView().submission ? (
        // Folded away, or the second half of a slow double tap would undo the first.
        <div style={{maxWidth: '28rem', marginTop: '2rem'}}>
          <Disclosure summary={words.undo} startsOpen={false}>
            {form}
          </Disclosure>
        </div>
      ) : (
        form
      )}
    </Block>
  )
}
