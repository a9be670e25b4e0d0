import {TextInput} from '@sanity/ui'
import {useState} from 'react'
import {confirm} from '../../../../schemas/inbox/booking-changes.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {markAnswered} from '../../../../schemas/inbox/lead-changes.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {Ask} from '../../parts/ask.tsx'
import {Labelled, Typed} from '../../parts/layout.tsx'
import {nounFor} from './noun.ts'

export function ConfirmDialog({
  lead,
  booking,
  onClose,
}: {
  lead: Lead
  booking: Booking
  onClose: () => void
}) {
  const usual = useLiveQuery<string | null>('*[_id == $id][0].meetingLink', IS_PRIVATE, {
    id: SINGLETON_IDS.inboxSettings,
  })
  const [typed, setTyped] = useState(booking.meetingLink ?? '')
  const link = typed.trim()
  const isValid = !link || /^https?:\/\/\S+$/.test(link)
  const {noun, Noun} = nounFor(booking)
  const otherwise = booking.place
    ? `Left empty, only the place is sent: ${booking.place}`
    : usual
      ? `Left empty, the usual link is sent: ${usual}`
      : 'Left empty, the mail says that you will get in touch at that time.'
  return (
    <Ask
      title={booking.status === 'confirmed' ? 'Change the meeting link' : `Confirm this ${noun}`}
      action="Send invite"
      done={`${Noun} confirmed`}
      tone="positive"
      mutations={
        isValid
          ? (now) => [...confirm(booking, link || undefined, now), ...markAnswered(lead)]
          : undefined
      }
      onClose={onClose}
    >
      <Typed size={1}>
        {[lead.name, booking.hostName].filter(Boolean).join(', ')} and your team each get the
        details and a calendar invite.
      </Typed>
      <Labelled label={`Meeting link for this ${noun}`}>
        <TextInput
          type="url"
          value={typed}
          onChange={({currentTarget}) => setTyped(currentTarget.value)}
        />
      </Labelled>
      <Typed size={1} muted={isValid}>
        {isValid ? otherwise : 'Start the link with https://'}
      </Typed>
    </Ask>
  )
}
