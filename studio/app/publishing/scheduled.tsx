import {Button, Flex, Text} from '@sanity/ui'
import {useState} from 'react'
import {IntentButton, useCurrentUser} from 'sanity'
import {SCHEDULES} from '../../../schemas/publishing/scheduling.ts'
import {formatMoment, zoneNameOf} from '../../../schemas/rules/dates.ts'
import {canEdit} from '../config/roles.ts'
import {useLiveQuery, useTimeZone} from '../data/use-live-query.ts'
import {useChange} from '../parts/use-change.ts'
import {Buttons, Empty, Loading, Panel, Sheet, Typed} from '../parts/layout.tsx'

interface Moment {
  at: string | null
  what: string
  target: {_id: string; _type: string; title: string | null} | null
  schedule?: string
  problem?: string | null
}

const TARGET = '{_id, _type, title}'
const PUBLISHED = '_id in path("*")'
const TIMED = `*[_type in ["page", "sharedSection"] && ${PUBLISHED}] {
  "moments": coalesce(sections, section)[hidden != true && (defined(startsAt) || defined(endsAt))] {
    "name": "Section “" + coalesce(heading, _type) + "”", startsAt, endsAt, "target": ^${TARGET}
  }
}.moments[]`

const MOMENTS_QUERY = `[
  ...*[${SCHEDULES}] {
    "at": publishAt, "what": "The scheduled version is published", "schedule": _id, problem,
    "target": coalesce({"_ref": "drafts." + document}->, {"_ref": document}->) ${TARGET}
  },
  ...*[_type == "post" && ${PUBLISHED} && dateTime(publishedAt) > dateTime(now())] {"at": publishedAt, "what": "The post appears", "target": @${TARGET}},
  ...${TIMED} {"at": startsAt, "what": name + " appears", target},
  ...${TIMED} {"at": endsAt, "what": name + " goes", target}
]`

const WATCHED = `(${SCHEDULES}) || (_type in ["page", "post", "sharedSection"] && ${PUBLISHED})`

/** Everything that will change on the site by itself, soonest first. */
export function Scheduled() {
  const [openedAt] = useState(Date.now)
  const moments = useLiveQuery<(Moment | null)[]>(MOMENTS_QUERY, WATCHED)
  const timeZone = useTimeZone()
  const {change, busy} = useChange()
  const mayChange = canEdit(useCurrentUser())
  if (!moments || !timeZone) return <Loading />
  const coming = moments
    .flatMap((moment) =>
      moment?.at && moment.target ? {...moment, at: moment.at, target: moment.target} : [],
    )
    .filter(({at, schedule}) => schedule ?? Date.parse(at) > openedAt)
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))

  return (
    <Sheet
      title="Scheduled"
      tools={
        <Text size={1} muted>
          Times are in {zoneNameOf(timeZone)}
        </Text>
      }
    >
      {coming.length === 0 && (
        <Empty>
          Nothing is scheduled. Use “Publish later” on a page or post, or give a section a start or
          an end.
        </Empty>
      )}
      {coming.map(({at, what, target, schedule, problem}, index) => (
        <Panel key={index} label={target.title ?? 'Untitled'}>
          <Flex gap={3} wrap="wrap" justify="space-between">
            <Text weight="semibold">{target.title}</Text>
            <Text size={1}>{formatMoment(at, timeZone)}</Text>
          </Flex>
          <Typed size={1}>{problem ? `It could not be published. ${problem}` : what}</Typed>
          <Buttons>
            <IntentButton
              text="Open"
              mode="ghost"
              intent="edit"
              params={{id: target._id.replace(/^drafts\./, ''), type: target._type}}
            />
            {schedule && mayChange && (
              <Button
                text="Unschedule"
                mode="ghost"
                tone="critical"
                disabled={busy}
                onClick={() => void change('Unscheduled', () => [{delete: {id: schedule}}])}
              />
            )}
          </Buttons>
        </Panel>
      ))}
    </Sheet>
  )
}
