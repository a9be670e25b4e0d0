import {readPrivateFile} from '../../../../schemas/forms/private-files.ts'
import {listAt} from '../../../../schemas/rules/records.ts'
import {Button, Stack, Text} from '@sanity/ui'
import {useEffect} from 'react'
import {useRouter, useStateLink} from 'sanity/router'
import {isSlotQuestion} from '../../../../schemas/forms/standard-forms.ts'
import {detailsOf, sourceOf, type Detail} from '../../../../schemas/inbox/describe-lead.ts'
import type {Booking, Job, Lead} from '../../../../schemas/inbox/documents.ts'
import {bookingIdOf, IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {isMultilingual, tagOf} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {telHref} from '../../../../schemas/rules/phones.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {useLanguages} from '../../languages/site-languages.tsx'
import {BookingPanel} from '../bookings/booking-panel.tsx'
import {useSchedule} from '../bookings/use-schedule.ts'
import {FileLink} from '../files/file-link.tsx'
import {WithAccess} from '../parts/access.tsx'
import {EraseButton} from '../parts/erase-button.tsx'
import {Buttons, Empty, Loading, Panel, Sheet, shortMoment, Typed} from '../../parts/layout.tsx'
import {forgetUnsentReply} from '../parts/unsent-reply.ts'
import {CHOICES_QUERY, choicesOf, type StoredChoices} from './choices.ts'
import {StatusButtons} from './status-buttons.tsx'
import {Thread} from './thread.tsx'

const LEAD_QUERY = `{
  "lead": *[_id == $id][0],
  "booking": *[_id == $booking][0],
  "replies": *[_type == "job" && ${IS_PRIVATE} && about == $id && task == "reply"],
  "forms": ${CHOICES_QUERY}
}`

interface Found {
  lead: Lead | null
  booking: Booking | null
  replies: Job[]
  forms: StoredChoices
}

function hrefOf({kind, value}: Detail) {
  if (kind === 'email') return `mailto:${encodeURIComponent(value).replace('%40', '@')}`
  return kind === 'phone' ? telHref(value) : undefined
}

function Value({detail}: {detail: Detail}) {
  const files = listAt(detail, 'files').flatMap((file) => readPrivateFile(file) ?? [])
  if (files.length > 0) return files.map((file) => <FileLink key={file.id} file={file} />)
  const href = hrefOf(detail)
  return <Typed>{href ? <a href={href}>{detail.value}</a> : detail.value}</Typed>
}

const Details = ({label, details}: {label: string; details: Detail[]}) => (
  <Panel label={label}>
    {details.map((detail) => (
      <Stack key={detail.field} gap={3}>
        <Text size={1} muted>
          {detail.label}
        </Text>
        <Value detail={detail} />
      </Stack>
    ))}
  </Panel>
)

function Erased({id}: {id: string}) {
  useEffect(() => forgetUnsentReply(id), [id])
  return <Empty>This enquiry has been erased.</Empty>
}

export function LeadDetail({id}: {id: string}) {
  const found = useLiveQuery<Found>(LEAD_QUERY, IS_PRIVATE, {id, booking: bookingIdOf(id)})
  const schedule = useSchedule()
  const languages = useLanguages()
  const {navigate} = useRouter()
  const back = (
    <Button as="a" text="All enquiries" mode="ghost" {...useStateLink({state: {view: 'leads'}})} />
  )
  if (!found || !schedule) return <Loading />
  const {lead, booking, replies, forms} = found
  if (!lead) {
    return (
      <WithAccess>
        <Sheet title="Not found" tools={back}>
          <Erased id={id} />
        </Sheet>
      </WithAccess>
    )
  }

  const enquiry = detailsOf(lead, choicesOf(forms)).filter(
    ({field, value}) =>
      !(field === 'name' && value === lead.name) && !isSlotQuestion({name: field}),
  )
  if (lead.formTitle) enquiry.unshift({field: 'form', label: 'Form', value: lead.formTitle})
  const language = languages && isMultilingual(languages) && tagOf(lead.language)
  if (language) enquiry.push({field: 'language', label: 'Language', value: languageName(language)})
  const received = {field: 'receivedAt', label: 'Received', value: shortMoment(lead.receivedAt)}
  return (
    <Sheet title={lead.name} tools={back}>
      <StatusButtons lead={lead} booking={booking} schedule={schedule} />
      {booking && <BookingPanel lead={lead} booking={booking} schedule={schedule} />}
      <Details label="Enquiry" details={enquiry} />
      <Thread lead={lead} jobs={replies} />
      <Details label="Source" details={[received, ...sourceOf(lead)]} />
      <Buttons>
        <EraseButton
          email={lead.email}
          lead={lead._id}
          onErased={() => navigate({view: 'leads'})}
        />
      </Buttons>
    </Sheet>
  )
}
