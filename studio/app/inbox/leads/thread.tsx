import {Button, Card, Flex, Stack, Text, TextArea, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser} from 'sanity'
import {wordingIdOf} from '../../../../schemas/documents/wording.ts'
import type {Job, Lead} from '../../../../schemas/inbox/documents.ts'
import {addToThread} from '../../../../schemas/inbox/lead-changes.ts'
import {ENGLISH, tagOf} from '../../../../schemas/languages/languages.ts'
import {localeOf} from '../../../../schemas/languages/locale.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {useLanguages} from '../../languages/site-languages.tsx'
import {useChange} from '../../parts/use-change.ts'
import {Labelled, Buttons, Panel, shortMoment, Typed} from '../../parts/layout.tsx'
import {StatusBadge} from '../parts/status-badge.tsx'
import {useUnsentReply} from '../parts/unsent-reply.ts'

/** In the language that the lead wrote in. */
function useUsualSubject(lead: Lead) {
  const original = useLanguages()?.original
  const language = tagOf(lead.language) ?? original ?? ENGLISH
  const wording = useLiveQuery<unknown>('*[_id == $id][0]', '_id == $id', {
    id: wordingIdOf(language),
  })
  const title = useLiveQuery<unknown>('*[_id == $id][0].title', '_id == $id', {
    id: lead.formVersion ?? '',
  })
  const about = lead.subject ?? stringAt(title) ?? lead.formTitle
  return about ? `Re: ${about}` : localeOf(language, wording).words.booking.title
}

function Composer({lead}: {lead: Lead}) {
  const by = useCurrentUser()?.name ?? 'Staff'
  const {change, busy} = useChange()
  const usual = useUsualSubject(lead)
  const [subject = usual, setSubject] = useState<string>()
  const {text, key, keep: setText, forget} = useUnsentReply(lead)

  async function add(kind: 'note' | 'reply') {
    const entry = {
      _key: `${kind}-${key}`,
      kind,
      by,
      text: text.trim(),
      ...(kind === 'reply' && {subject}),
    }
    const done = kind === 'note' ? 'Note saved' : 'Reply queued'
    const adding = (now: Date) => addToThread(lead, {...entry, at: now.toISOString()})
    if (await change(done, adding, entry._key)) forget()
  }

  const blocked = busy || !text.trim()
  return (
    <Panel label="Write">
      <Labelled label={`${lead.email ? 'Reply, or a' : 'A'} note that only staff see`}>
        <TextArea
          rows={5}
          value={text}
          onChange={({currentTarget}) => setText(currentTarget.value)}
        />
      </Labelled>
      {lead.email ? (
        <Labelled label="Subject of the reply">
          <TextInput
            value={subject}
            onChange={({currentTarget}) => setSubject(currentTarget.value)}
          />
        </Labelled>
      ) : (
        <Typed size={1} muted>
          They gave no email address, so there is no reply from here.
        </Typed>
      )}
      <Buttons>
        {lead.email && (
          <Button
            text="Send reply"
            tone="primary"
            disabled={blocked || !subject.trim() || lead.status === 'spam'}
            onClick={() => void add('reply')}
          />
        )}
        <Button
          text="Save as note"
          mode="ghost"
          disabled={blocked}
          onClick={() => void add('note')}
        />
      </Buttons>
    </Panel>
  )
}

/** Notes and replies, oldest first, then the box to add one. */
export function Thread({lead, jobs}: {lead: Lead; jobs: Job[]}) {
  return (
    <>
      {lead.thread?.map((entry) => {
        const job = jobs.find((each) => each.entry === stringAt(entry, '_key'))
        return (
          <Card
            key={stringAt(entry, '_key')}
            tone={entry.kind === 'note' ? 'caution' : 'transparent'}
            padding={4}
            radius={3}
          >
            <Stack gap={4}>
              <Flex gap={2} align="center" justify="space-between">
                <Text size={1} muted>
                  {entry.kind === 'note' ? 'Note' : 'Reply'} by {entry.by}, {shortMoment(entry.at)}
                </Text>
                {job && <StatusBadge status={job.state} />}
              </Flex>
              <Typed>{entry.text}</Typed>
            </Stack>
          </Card>
        )
      })}
      <Composer lead={lead} />
    </>
  )
}
