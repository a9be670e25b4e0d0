import {Button} from '@sanity/ui'
import {useState} from 'react'
import {isAgreed, isExpected} from '../../../../schemas/inbox/documents.ts'
import {
  erase,
  ONE_LEAD_QUERY,
  PERSON_QUERY,
  type Person,
} from '../../../../schemas/inbox/erasure.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {formatMoment} from '../../../../schemas/rules/dates.ts'
import {useLiveQuery, useTimeZone} from '../../data/use-live-query.ts'
import {nounFor} from '../bookings/noun.ts'
import {Ask} from '../../parts/ask.tsx'
import {Loading, Typed} from '../../parts/layout.tsx'
import {useNow} from '../../parts/use-now.ts'
import {forgetUnsentReply} from './unsent-reply.ts'

interface Whom {
  email: string | undefined
  /** With no address, this lead alone is erased. */
  lead?: string
}

function EraseDialog({email, lead, onClose}: Whom & {onClose: (erased: boolean) => void}) {
  const person = useLiveQuery<Person>(
    email ? PERSON_QUERY : ONE_LEAD_QUERY,
    IS_PRIVATE,
    email ? {email} : {id: lead},
  )
  const timeZone = useTimeZone()
  const now = useNow()
  function close(erased: boolean) {
    if (erased) person?.own.forEach(forgetUnsentReply)
    onClose(erased)
  }
  return (
    <Ask
      title={email ? 'Erase this person?' : 'Erase this enquiry?'}
      action="Erase for good"
      done="Erased"
      tone="critical"
      mutations={person && timeZone ? (at) => erase(person, at) : undefined}
      onClose={close}
    >
      <Typed size={1}>
        {email
          ? `Every message, booking, note, subscription and unsent mail of ${email} is deleted, and cannot be brought back.`
          : 'It is deleted with its notes, and cannot be brought back. It has no email address, so no other enquiry is touched.'}
      </Typed>
      {!(person && timeZone) && <Loading />}
      {timeZone &&
        person?.bookings
          .filter((booking) => isExpected(booking, now))
          .map((booking) => (
            <Typed key={booking._id} size={1} weight="semibold">
              Their {isAgreed(booking) ? `confirmed ${nounFor(booking).noun}` : 'request'} for{' '}
              {formatMoment(booking.startsAt, timeZone)} is cancelled.{' '}
              {booking.invited
                ? 'A last mail withdraws their invite, and your team’s.'
                : 'They are not told.'}
            </Typed>
          ))}
      <Typed size={1} muted>
        Copies in mailboxes, backups, exports and other systems are not reached.
      </Typed>
    </Ask>
  )
}

export function EraseButton({onErased, ...whom}: Whom & {onErased?: () => void}) {
  const [asking, setAsking] = useState(false)
  return (
    <>
      <Button
        text={whom.email ? 'Erase person' : 'Erase enquiry'}
        tone="critical"
        mode="bleed"
        onClick={() => setAsking(true)}
      />
      {asking && (
        <EraseDialog
          {...whom}
          onClose={(erased) => (erased && onErased ? onErased() : setAsking(false))}
        />
      )}
    </>
  )
}
