import {useState} from 'react'
import {useCurrentUser, useSchema, type DocumentActionComponent} from 'sanity'
import {nameOf} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {useSoundDraft, useVerdict} from '../actions/verdict.ts'
import {iconOf} from '../config/icons.tsx'
import {Ask} from '../parts/ask.tsx'
import {Typed} from '../parts/layout.tsx'
import {NoteField} from './note-field.tsx'
import {useReview} from './reviews.tsx'
import {asking, remarkBy} from './turns.ts'

const icon = iconOf('user-check')

interface RequestProps {
  id: string
  type: string
  settings: StudioSettings
  onClose: () => void
}

function RequestDialog({id, type, settings, onClose}: RequestProps) {
  const [note, setNote] = useState('')
  const user = useCurrentUser()
  const kind = useSchema().get(type)?.title ?? type
  const soundDraft = useSoundDraft(id, type)

  async function request() {
    const {draft} = await soundDraft()
    const asked = {...remarkBy(user, note), ...(settings.hosted && {email: user?.email})}
    return asking(draft, nameOf(draft) ?? kind, asked)
  }

  return (
    <Ask
      title="Ask for review"
      action="Ask"
      done="Sent for review"
      mutations={request}
      onClose={onClose}
    >
      <NoteField label="Note for the reviewer (optional)" value={note} onChange={setNote} />
      <Typed size={1} muted>
        {settings.sendsMail
          ? 'Reviewers get a mail, and you get one when they answer.'
          : 'This site sends no mail, so tell a reviewer that it waits under Content, Review.'}{' '}
        Visitors see no change until it is approved.
      </Typed>
    </Ask>
  )
}

/** In the place of Publish, for a role that writes drafts only. */
export const askForReview = (settings: StudioSettings): DocumentActionComponent =>
  function useAskForReview({id, type, draft}) {
    const [open, setOpen] = useState(false)
    const {hasErrors} = useVerdict(id, type)
    const review = useReview(id)
    const waits = Boolean(draft) && review?.state === 'waiting'
    const isAsked = waits && review?.revision === draft?._rev
    const why = draft
      ? hasErrors && 'Mend the marked fields first'
      : 'There are no unpublished changes'
    return {
      label: isAsked ? 'Waiting for review' : waits ? 'Ask again' : 'Ask for review',
      icon,
      disabled: isAsked || Boolean(why),
      title: why || undefined,
      onHandle: () => setOpen(true),
      dialog: open && {
        type: 'custom',
        component: <RequestDialog {...{id, type, settings}} onClose={() => setOpen(false)} />,
      },
    }
  }
