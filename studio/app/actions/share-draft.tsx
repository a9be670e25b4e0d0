import {Button, Card, Flex, Select, Stack, Text, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser, type DocumentActionComponent} from 'sanity'
import {
  DRAFT_LINK_PREFIX,
  draftLinkPath,
  type DraftLink,
} from '../../../schemas/publishing/preview.ts'
import {iconOf} from '../config/icons.tsx'
import {randomKey} from '../data/random-key.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {AskingButton} from '../parts/ask.tsx'
import {useChange} from '../parts/use-change.ts'
import {Labelled, shortMoment, Typed} from '../parts/layout.tsx'

const icon = iconOf('send')
const DAY = 24 * 3_600_000
const LINKS = `_type == "pagewright.draftLink" && document == $id`

function DraftLinks({id, siteUrl}: {id: string; siteUrl: string}) {
  const by = useCurrentUser()?.name ?? 'Staff'
  const links = useLiveQuery<DraftLink[]>(
    `*[${LINKS} && dateTime(expiresAt) > dateTime(now())] | order(_createdAt desc)`,
    LINKS,
    {id},
  )
  const [days, setDays] = useState('7')
  const {change, busy} = useChange()

  const create = () =>
    change('Link created', (now) => {
      const expiresAt = new Date(now.getTime() + Number(days) * DAY).toISOString()
      return [
        {
          create: {
            _id: DRAFT_LINK_PREFIX + randomKey(20),
            _type: 'pagewright.draftLink',
            document: id,
            expiresAt,
            by,
          },
        },
      ]
    })

  return (
    <Stack gap={4}>
      <Typed size={1}>
        Anyone with the link sees this draft as it is when they look, with no login. They see no
        other draft.
      </Typed>
      <Flex gap={2} align="flex-end">
        <Labelled label="Works for">
          <Select value={days} onChange={({currentTarget}) => setDays(currentTarget.value)}>
            <option value="1">One day</option>
            <option value="7">A week</option>
            <option value="30">30 days</option>
          </Select>
        </Labelled>
        <Button text="Create link" tone="primary" disabled={busy} onClick={() => void create()} />
      </Flex>
      {links?.map(({_id, expiresAt, by: author}) => (
        <Card key={_id} border radius={2} padding={3}>
          <Stack gap={3}>
            <TextInput
              readOnly
              aria-label="Link to copy"
              value={siteUrl + draftLinkPath(_id.slice(DRAFT_LINK_PREFIX.length))}
              onFocus={({currentTarget}) => currentTarget.select()}
            />
            <Flex align="center" justify="space-between" gap={2}>
              <Text size={1} muted>
                By {author}, until {shortMoment(expiresAt)}
              </Text>
              <AskingButton
                text="Revoke"
                title="Revoke this link?"
                action="Revoke link"
                done="Link revoked"
                mutations={() => [{delete: {id: _id}}]}
              >
                <Typed size={1}>It stops working for good, for everyone who has it.</Typed>
              </AskingButton>
            </Flex>
          </Stack>
        </Card>
      ))}
    </Stack>
  )
}

export const shareDraftAction = (siteUrl: string): DocumentActionComponent =>
  function useShareDraft({id, draft, published}) {
    const [open, setOpen] = useState(false)
    return {
      label: 'Send a draft link…',
      icon,
      disabled: !draft && !published,
      onHandle: () => setOpen(true),
      dialog: open && {
        type: 'dialog',
        header: 'Send a draft link',
        width: 'small',
        onClose: () => setOpen(false),
        content: <DraftLinks id={id} siteUrl={siteUrl} />,
      },
    }
  }
