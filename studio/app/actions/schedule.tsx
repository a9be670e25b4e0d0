import {TextInput} from '@sanity/ui'
import {useState} from 'react'
import {
  useClient,
  type DocumentActionComponent,
  type DocumentBadgeComponent,
  type SanityDocument,
} from 'sanity'
import {Temporal} from 'temporal-polyfill'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {
  SCHEDULE_TYPE,
  scheduleIdOf,
  type ScheduledVersion,
} from '../../../schemas/publishing/scheduling.ts'
import {formatMoment, zoneNameOf} from '../../../schemas/rules/dates.ts'
import {iconOf} from '../config/icons.tsx'
import {API, useLiveQuery, useTimeZone} from '../data/use-live-query.ts'
import {Ask} from '../parts/ask.tsx'
import {Labelled, Typed} from '../parts/layout.tsx'
import {useNow} from '../parts/use-now.ts'
import {useVerdict} from './verdict.ts'
import {type Mutations} from '../parts/use-change.ts'
import {useLinkTranslation} from '../languages/translate/use-translate.ts'
import {useReview} from '../review/reviews.tsx'

const icon = iconOf('clock')
const PASSED = 'That time has passed.'

const useScheduled = (id: string) =>
  useLiveQuery<Pick<ScheduledVersion, 'publishAt' | 'problem' | 'draftRevision'> | null>(
    '*[_id == $id][0] {publishAt, problem, draftRevision}',
    '_id == $id',
    {id: scheduleIdOf(id)},
  )

function instantAt(wallTime: string, timeZone: string) {
  try {
    return new Date(
      Temporal.PlainDateTime.from(wallTime).toZonedDateTime(timeZone).epochMilliseconds,
    )
  } catch {
    return undefined
  }
}

export function ScheduleDialog({
  id,
  draft,
  timeZone,
  alongside,
  onClose,
}: {
  id: string
  draft: SanityDocument
  timeZone: string
  /** More for the same transaction. It may throw, and then nothing is scheduled. */
  alongside?: Mutations
  onClose: () => void
}) {
  const [typed, setTyped] = useState('')
  const client = useClient(API)
  const instant = instantAt(typed, timeZone)
  const now = useNow()
  const link = useLinkTranslation()
  const isAhead = instant && instant > now

  async function schedule(publishAt: Date): Promise<Mutation[]> {
    const more = (await alongside?.(new Date())) ?? []
    await link(draft)
    const live = await client.getDocument(id)
    if (publishAt <= new Date()) throw new Error(PASSED)
    const fields: Omit<ScheduledVersion, '_rev'> = {
      _id: scheduleIdOf(id),
      _type: SCHEDULE_TYPE,
      document: id,
      publishAt: publishAt.toISOString(),
      version: JSON.stringify(draft),
      draftRevision: draft._rev,
      liveRevision: live?._rev ?? '',
    }
    return [{createOrReplace: fields}, ...more]
  }

  return (
    <Ask
      title="Publish later"
      action="Schedule"
      done="Scheduled"
      mutations={isAhead ? () => schedule(instant) : undefined}
      onClose={onClose}
    >
      <Labelled label={`Date and time, in ${zoneNameOf(timeZone)}`}>
        <TextInput
          type="datetime-local"
          value={typed}
          onChange={({currentTarget}) => setTyped(currentTarget.value)}
        />
      </Labelled>
      <Typed size={1}>
        {instant && !isAhead
          ? PASSED
          : 'The draft goes live as it is now. Until then, visitors see what they see today. If you edit it further, schedule it again.'}
      </Typed>
    </Ask>
  )
}

export const useSchedule: DocumentActionComponent = ({id, type, draft}) => {
  const [open, setOpen] = useState(false)
  const {isFinal, hasErrors} = useVerdict(id, type)
  const timeZone = useTimeZone()
  const scheduled = useScheduled(id)
  // The request has its own way to schedule, which answers it.
  if (useReview(id)?.state === 'waiting') return null
  return {
    label: scheduled ? 'Schedule again…' : 'Publish later…',
    icon,
    disabled: !draft || hasErrors || !isFinal,
    title: !draft
      ? 'There are no unpublished changes'
      : hasErrors
        ? 'Mend the marked fields first'
        : undefined,
    onHandle: () => setOpen(true),
    dialog:
      open && draft && timeZone
        ? {
            type: 'custom',
            component: (
              <ScheduleDialog
                id={id}
                draft={draft}
                timeZone={timeZone}
                onClose={() => setOpen(false)}
              />
            ),
          }
        : false,
  }
}

export const useScheduleBadge: DocumentBadgeComponent = ({id, draft}) => {
  const timeZone = useTimeZone()
  const scheduled = useScheduled(id)
  if (!scheduled || !timeZone) return null
  if (scheduled.problem)
    return {label: 'Not published as scheduled', title: scheduled.problem, color: 'danger'}
  const title = `Goes live on ${formatMoment(scheduled.publishAt, timeZone)}`
  const isCurrent = draft?._rev === scheduled.draftRevision
  return isCurrent
    ? {label: 'Scheduled', title, color: 'primary'}
    : {label: 'An earlier draft is scheduled', title, color: 'warning'}
}
