// Routes that have no document behind them.
import {useLayoutEffect, type ReactNode} from 'react'
import {Bone, PostSkeletons} from '../cards/post-states.tsx'
import {blogPartOf, type Pending} from '../navigation/pending.ts'
import {Block} from '../primitives/block.tsx'
import {Actions, Buttons, QuietButton} from '../primitives/buttons.tsx'
import {Lead, OpensPage, PageHeading} from '../primitives/heading.tsx'
import type {MissingPostRoute} from '../view.ts'

const Notice = ({
  heading,
  text,
  children,
}: {
  heading: string
  text: string
  children: ReactNode
}) => (
  <Block section={{tone: 'plain'}}>
    <OpensPage value>
      <PageHeading heading={heading} />
      <Lead>{text}</Lead>
      {children}
    </OpensPage>
  </Block>
)

export const MissingPost = ({index}: MissingPostRoute) => (
  <Notice
    heading="Blog Post Not Found"
    text="The blog post you're looking for doesn't exist or has been moved."
  >
    <Buttons
      links={[
        index
          ? {label: 'Back to Blog', href: index.href}
          : {label: 'Return to Home Now', href: '/'},
      ]}
    />
  </Notice>
)

/** Stands in for a page that is slow to arrive, or that never did. */
export function PendingRoute({pathname, failed}: Pending) {
  const part = blogPartOf(pathname)
  // The link may have been far down a long page.
  useLayoutEffect(() => {
    scrollTo(0, 0)
  }, [])
  if (failed) {
    return (
      <Notice heading="This page did not load" text="Check your connection, then try again.">
        <Actions>
          <QuietButton type="button" onClick={() => location.reload()}>
            Try again
          </QuietButton>
        </Actions>
      </Notice>
    )
  }
  return (
    <Block section={{tone: 'plain'}}>
      <Bone style={{width: '55%', height: '4rem', marginBottom: '3rem'}} />
      {part === 'list' ? (
        <PostSkeletons />
      ) : (
        <div aria-busy="true">
          <span className="sr-only">Loading</span>
          <Bone style={{width: '30%'}} />
          <Bone style={{height: '60vh'}} />
        </div>
      )}
    </Block>
  )
}
