import {Card} from '@sanity/ui'
import {definePlugin, useCurrentUser, type NavbarProps} from 'sanity'
import {Link, useRouterState} from 'sanity/router'
import {JOBS, TROUBLED} from '../../../../schemas/inbox/outbox.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {seesInbox} from '../../config/roles.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {Typed} from '../../parts/layout.tsx'

const STUCK = `*[${TROUBLED} && attempts >= $attempts] | order(dueAt desc)`

/** Says for as long as it is so that mail has not gone out after `attempts` tries. */
export function OutboxWarning({attempts = 0}: {attempts?: number}) {
  const stuck = useLiveQuery<{count: number; problem: string | null}>(
    `{"count": count(${STUCK}), "problem": ${STUCK}[0].problem}`,
    // Also the leads, since what is about spam does not count.
    `(${JOBS}) || _type == "lead"`,
    {attempts},
  )
  if (!stuck?.count) return null
  return (
    <Card tone="caution" padding={3} borderBottom style={{flex: 'none'}}>
      <Typed size={1}>
        <Link href="/studio/inbox/mail">
          {stuck.count === 1 ? '1 message has' : `${stuck.count} messages have`} not gone out.
        </Link>{' '}
        {stuck.problem}
      </Typed>
    </Card>
  )
}

function Navbar(props: NavbarProps) {
  const isElsewhere = stringAt(useRouterState(), 'tool') !== 'inbox'
  return (
    <>
      {props.renderDefault(props)}
      {seesInbox(useCurrentUser()) && isElsewhere && <OutboxWarning attempts={1} />}
    </>
  )
}

/** Failing mail shows in every tool. Mail that only waits for a server to be set up does not. */
export const mailWarning = definePlugin({
  name: 'mail-warning',
  studio: {components: {navbar: Navbar}},
})
