import {Button} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser, type SanityDocument} from 'sanity'
import {update} from '../../../schemas/inbox/mutations.ts'
import {hasAddress} from '../../../schemas/model/routing.ts'
import type {Review} from '../../../schemas/publishing/review.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {hasErrorType} from '../../../schemas/rules/store-errors.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {ScheduleDialog} from '../actions/schedule.tsx'
import {usePublish} from '../actions/use-publish.ts'
import {useSoundDraft} from '../actions/verdict.ts'
import {useModel} from '../config/model-context.tsx'
import {useTimeZone} from '../data/use-live-query.ts'
import {NotSent} from '../data/write-once.ts'
import {Ask} from '../parts/ask.tsx'
import {Buttons} from '../parts/layout.tsx'
import {useAttempt} from '../parts/use-attempt.ts'
import {NoteField} from './note-field.tsx'
import {answered, remarkBy} from './turns.ts'

const EDITED = 'It was changed after you opened it. Look at the latest, then decide.'

interface AnswersProps {
  review: Review
  /** The draft as the reviewer sees it. */
  seen: SanityDocument
  settings: StudioSettings
}

function SendBack({review, onClose}: {review: Review; onClose: () => void}) {
  const [note, setNote] = useState('')
  const user = useCurrentUser()
  const sendBack = () => [update(review, answered('returned', remarkBy(user, note)))]
  return (
    <Ask
      title={`Send it back to ${review.asked.name}`}
      action="Send back"
      done="Sent back"
      mutations={note.trim() ? sendBack : undefined}
      onClose={onClose}
    >
      <NoteField label="What should change?" value={note} onChange={setNote} />
    </Ask>
  )
}

export function Answers({review, seen, settings}: AnswersProps) {
  const {document: id, title} = review
  const [asking, setAsking] = useState<'schedule' | 'return'>()
  const user = useCurrentUser()
  const timeZone = useTimeZone()
  const canWait = hasAddress(seen._type, useModel())
  const soundDraft = useSoundDraft(id, seen._type)
  const publish = usePublish(id, settings)
  const {attempt, busy} = useAttempt('Not published')
  const close = () => setAsking(undefined)

  async function asSeen() {
    const saved = await soundDraft()
    if (saved.draft._rev !== seen._rev) throw new NotSent(EDITED)
    return saved
  }

  // The store checks the revision too, since this Studio may not have heard of an edit yet.
  const approve = async () =>
    publish(await asSeen(), {
      revision: seen._rev,
      alongside: {
        actionType: 'sanity.action.document.edit',
        draftId: review._id,
        publishedId: publishedIdOf(review._id),
        patch: {set: answered('published', remarkBy(user, ''))},
      },
    }).catch((cause: unknown) => {
      const isEdited = hasErrorType(cause, 'documentRevisionIDDoesNotMatchError')
      throw isEdited ? new NotSent(EDITED, {cause}) : cause
    })

  async function approveForLater() {
    await asSeen()
    return [update(review, answered('scheduled', remarkBy(user, '')))]
  }

  return (
    <Buttons>
      <Button
        text="Approve and publish"
        tone="positive"
        disabled={busy}
        onClick={() => void attempt(`${title} was published`, approve)}
      />
      {canWait && (
        <Button
          text="Schedule…"
          mode="ghost"
          disabled={busy}
          onClick={() => setAsking('schedule')}
        />
      )}
      <Button text="Send back…" mode="ghost" disabled={busy} onClick={() => setAsking('return')} />
      {asking === 'return' && <SendBack review={review} onClose={close} />}
      {asking === 'schedule' && timeZone && (
        <ScheduleDialog
          {...{id, timeZone}}
          draft={seen}
          alongside={approveForLater}
          onClose={close}
        />
      )}
    </Buttons>
  )
}
