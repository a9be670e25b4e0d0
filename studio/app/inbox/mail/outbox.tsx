import {Button, Flex, Text} from '@sanity/ui'
import {isVisitorMail, VISITOR_MAILS} from '../../../../schemas/forms/mail-wording.ts'
import type {Job, Lead} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {dismiss, resend} from '../../../../schemas/inbox/mutations.ts'
import {TROUBLED} from '../../../../schemas/inbox/outbox.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {AskingButton} from '../../parts/ask.tsx'
import {useChange} from '../../parts/use-change.ts'
import {Buttons, Empty, Loading, Panel, Sheet, shortMoment, Typed} from '../../parts/layout.tsx'
import {StatusBadge} from '../parts/status-badge.tsx'
import {OpenLead} from '../parts/links.tsx'
import {CorrectAddress} from './correct-address.tsx'

const OTHER_TASKS: Record<string, string> = {
  reply: 'Your reply',
  review: 'Notice of a review',
  backend: 'Delivery to the forms backend',
  webhook: 'Delivery to the webhook',
  hook: "Delivery to the site's own code",
}

const nameOf = (task: string) =>
  stringAt(VISITOR_MAILS, task) ?? OTHER_TASKS[task] ?? 'Notice to staff'

type About = Pick<Lead, '_id' | 'email'> & {_type: string}

const isToVisitor = ({task}: Job) => task === 'reply' || isVisitorMail(task)

export function Outbox() {
  const rows = useLiveQuery<{job: Job; about: About | null}[]>(
    `*[${TROUBLED}] | order(dueAt desc) [0...200] {"job": @, "about": {"_ref": about}->{_id, _type, email}}`,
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
            About {job.task === 'review' ? 'a draft' : (about?.email ?? 'an erased person')}, due{' '}
            {shortMoment(job.dueAt)}.{job.retryAt && ` Next try: ${shortMoment(job.retryAt)}.`}
          </Typed>
          <Typed size={1}>{job.problem}</Typed>
          <Buttons>
            {job.attempts > 0 && (
              <Button text="Resend" mode="ghost" disabled={busy} onClick={resendAll([job])} />
            )}
            {about?._type === 'lead' && isToVisitor(job) && job.attempts > 0 && (
              <CorrectAddress
                lead={about}
                stuck={retryable.filter((each) => each.about === job.about && isToVisitor(each))}
              />
            )}
            <AskingButton
              text="Dismiss"
              title="Give up on this?"
              action="Do not send it"
              done="Dismissed"
              mutations={(now) => dismiss(job, now)}
            >
              <Typed size={1}>“{nameOf(job.task)}” will never be sent.</Typed>
            </AskingButton>
            {about?._type === 'lead' && <OpenLead id={job.about} />}
          </Buttons>
        </Panel>
      ))}
    </Sheet>
  )
}
