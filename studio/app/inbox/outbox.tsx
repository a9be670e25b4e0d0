import {Button, Card, Flex, Text} from '@sanity/ui'
import {useStateLink} from 'sanity/router'
import {MAIL_WORDING} from '../../../schemas/forms/mail-wording.ts'
import type {Job} from '../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {resend} from '../../../schemas/inbox/mutations.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {useChange} from '../parts/use-change.ts'
import {Buttons, Empty, Loading, Panel, Sheet, shortMoment, Typed} from '../parts/layout.tsx'
import {StatusBadge} from './parts/status-badge.tsx'
import {OpenLead} from './parts/links.tsx'

const TROUBLED = `*[_type == "job" && ${IS_PRIVATE} && state in ["waiting", "failed"] && defined(problem)] | order(dueAt desc)`

const OTHER_TASKS: Record<string, string> = {
  reply: 'Your reply',
  backend: 'Delivery to the forms backend',
  webhook: 'Delivery to the webhook',
}

const nameOf = (task: string) =>
  stringAt(MAIL_WORDING, task, 'title') ?? OTHER_TASKS[task] ?? 'Notice to staff'

/** Shown above every part of the Inbox for as long as anything has not gone out. */
export function OutboxWarning() {
  const stuck = useLiveQuery<{count: number; problem: string | null}>(
    `{"count": count(${TROUBLED}), "problem": ${TROUBLED}[0].problem}`,
    IS_PRIVATE,
  )
  const link = useStateLink({state: {view: 'mail'}})
  if (!stuck?.count) return null
  return (
    <Card tone="caution" padding={3} borderBottom style={{flex: 'none'}}>
      <Typed size={1}>
        <a {...link}>
          {stuck.count === 1 ? '1 message is' : `${stuck.count} messages are`} waiting to go out.
        </a>{' '}
        {stuck.problem}
      </Typed>
    </Card>
  )
}

export function Outbox() {
  const rows = useLiveQuery<{job: Job; about: {_type: string; email: string} | null}[]>(
    `${TROUBLED} [0...200] {"job": @, "about": {"_ref": about}->{_type, email}}`,
    IS_PRIVATE,
  )
  const {change, busy} = useChange()
  if (!rows) return <Loading />
  const retryable = rows.map(({job}) => job).filter(({attempts}) => attempts > 0)
  const resendAll = (jobs: Job[]) => () =>
    void change('Queued again', (now) => jobs.flatMap((job) => resend(job, now)))

  return (
    <Sheet
      title="Mail that has not gone out"
      tools={
        retryable.length > 1 && (
          <Button text="Resend all" mode="ghost" disabled={busy} onClick={resendAll(retryable)} />
        )
      }
    >
      {rows.length === 0 && <Empty>Everything has been sent.</Empty>}
      {rows.map(({job, about}) => (
        <Panel key={job._id} label={nameOf(job.task)}>
          <Flex gap={3} align="center" justify="space-between">
            <Text weight="semibold">{nameOf(job.task)}</Text>
            <StatusBadge status={job.state} />
          </Flex>
          <Typed size={1} muted>
            About {about?.email}, due {shortMoment(job.dueAt)}.
            {job.retryAt && ` Next try: ${shortMoment(job.retryAt)}.`}
          </Typed>
          <Typed size={1}>{job.problem}</Typed>
          <Buttons>
            {job.attempts > 0 && (
              <Button text="Resend" mode="ghost" disabled={busy} onClick={resendAll([job])} />
            )}
            {about?._type === 'lead' && <OpenLead id={job.about} />}
          </Buttons>
        </Panel>
      ))}
    </Sheet>
  )
}
