import {Flex, Text} from '@sanity/ui'
import {IntentButton, useCurrentUser} from 'sanity'
import {namedLanguageOf} from '../../../schemas/languages/languages.ts'
import {languageName} from '../../../schemas/languages/names.ts'
import {SCHEDULES} from '../../../schemas/publishing/scheduling.ts'
import {dayIn, formatMoment, instantOf, zoneNameOf} from '../../../schemas/rules/dates.ts'
import {useModel} from '../config/model-context.tsx'
import {canPublish} from '../config/roles.ts'
import {useLiveQuery, useTimeZone} from '../data/use-live-query.ts'
import {AskingButton} from '../parts/ask.tsx'
import {Buttons, Empty, Loading, Panel, Sheet, Typed} from '../parts/layout.tsx'
import {useNow} from '../parts/use-now.ts'

interface Moment {
  at: string | null
  what: string
  target: {_id: string; _type: string; title: string | null; language: unknown} | null
  schedule?: string
  problem?: string | null
}

const DAY_MS = 24 * 3_600_000
const TARGET = '{_id, _type, title, language}'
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
  ...*[_type == "post" && ${PUBLISHED} && publishedAt > $yesterday] {"at": publishedAt, "what": "The post appears", "target": @${TARGET}},
  ...${TIMED} {"at": startsAt, "what": name + " appears", target},
  ...${TIMED} {"at": endsAt, "what": name + " goes", target}
]`

const WATCHED = `(${SCHEDULES}) || (_type in ["page", "post", "sharedSection"] && ${PUBLISHED})`

/** Everything that will change on the site by itself, soonest first. */
export function Scheduled() {
  const now = useNow().getTime()
  const yesterday = dayIn(new Date(now - DAY_MS), 'UTC')
  const moments = useLiveQuery<(Moment | null)[]>(MOMENTS_QUERY, WATCHED, {yesterday})
  const timeZone = useTimeZone()
  const {translatable} = useModel()
  const mayChange = canPublish(useCurrentUser())
  if (!moments || !timeZone) return <Loading />
  const coming = moments
    .flatMap((moment) =>
      moment?.at && moment.target
        ? {...moment, at: instantOf(moment.at), target: moment.target}
        : [],
    )
    .filter(({at, schedule}) => at && (schedule ?? at > now))
    .toSorted((a, b) => a.at - b.at)

  function withLanguageName(target: {title: string | null}) {
    const language = namedLanguageOf(target, translatable)
    return language ? `${target.title ?? 'Untitled'} (${languageName(language)})` : target.title
  }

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
        <Panel key={schedule ?? index} label={target.title ?? 'Untitled'}>
          <Flex gap={3} wrap="wrap" justify="space-between">
            <Text weight="semibold">{withLanguageName(target)}</Text>
            <Text size={1}>{formatMoment(new Date(at).toISOString(), timeZone)}</Text>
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
              <AskingButton
                text="Unschedule"
                title={`Unschedule ${target.title ?? 'this'}?`}
                action="Unschedule"
                done="Unscheduled"
                mutations={() => [{delete: {id: schedule}}]}
              >
                <Typed size={1}>
                  The version that was to go live is dropped. The present draft and the live version
                  stay as they are.
                </Typed>
              </AskingButton>
            )}
          </Buttons>
        </Panel>
      ))}
    </Sheet>
  )
}
