import {Box, Button, Dialog, Flex, Stack, Text} from '@sanity/ui'
import {useState} from 'react'
import {set, useClient, useFormValue, type ArrayOfObjectsInputProps, useCurrentUser} from 'sanity'
import {listAt, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {SHARED} from '../../../schemas/sections/registry.ts'
import {iconOf} from '../config/icons.tsx'
import {randomKey} from '../data/random-key.ts'
import {API, useLiveQuery} from '../data/use-live-query.ts'
import {NotSent} from '../data/write-once.ts'
import {useAttempt} from '../parts/use-attempt.ts'
import {useChange} from '../parts/use-change.ts'
import {Typed} from '../parts/layout.tsx'
import {reasonOf} from '../parts/use-loaded.ts'
import {canPublish} from '../config/roles.ts'

const icon = iconOf('repeat')

type Item = {_key: string}

function Sections({value = [], schemaType, onChange, validation}: ArrayOfObjectsInputProps) {
  const client = useClient(API)
  const page = stringAt(useFormValue(['title'])) ?? 'a page'
  const shared = useLiveQuery<{_id: string; title: string}[]>(
    '*[_type == "sharedSection"] {_id, title}',
    '_type == "sharedSection"',
  )
  const {change, busy} = useChange()
  const {attempt} = useAttempt()
  const mayShare = canPublish(useCurrentUser())
  const replace = ({_key}: Item, next: object) => onChange(set({...next, _key}, [{_key}]))

  function nameOf(item: Item) {
    const words = [stringAt(item, 'heading'), stringAt(item, 'highlight')]
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim()
    const kind = schemaType.of.find(({name}) => name === valueAt(item, '_type'))?.title
    return (
      shared?.find(({_id}) => _id === valueAt(item, '_ref'))?.title ??
      (words || `${kind} from ${page}`)
    )
  }

  async function share(item: Item) {
    const _id = `shared-${randomKey()}`
    const created = await change('Shared', () => [
      {create: {_id, _type: 'sharedSection', title: nameOf(item), section: [item]}},
    ])
    if (created) replace(item, {_type: SHARED, _ref: _id})
  }

  const detach = (item: Item) =>
    attempt('Detached', async () => {
      const id = stringAt(item, '_ref') ?? ''
      const [published, draft] = await client
        .getDocuments([id, `drafts.${id}`])
        .catch((cause: unknown) => Promise.reject(new NotSent(reasonOf(cause))))
      const [section] = listAt(published ?? draft, 'section')
      if (!section) throw new NotSent('That shared section is empty, or has been deleted.')
      replace(item, section)
    })

  const hasFault = ({_key}: Item) =>
    validation.some(
      ({level, path}) => level === 'error' && path.some((step) => valueAt(step, '_key') === _key),
    )

  return (
    <Stack gap={3} padding={4}>
      <Typed size={1} muted>
        A shared section is edited once and shows on many pages: add it to another with “Add item”,
        then “Shared section”. Detaching gives this page a copy of its own.
        {!mayShare && ' Sharing publishes the section at once, which your role cannot do.'}
      </Typed>
      {value.map((item) => {
        const isShared = valueAt(item, '_type') === SHARED
        const verb = isShared ? 'Detach' : 'Share'
        return (
          <Flex key={item._key} align="center" gap={3}>
            <Box flex={1}>
              <Text size={1} textOverflow="ellipsis">
                {nameOf(item)}
              </Text>
            </Box>
            <Button
              text={verb}
              aria-label={`${verb} ${nameOf(item)}`}
              mode="ghost"
              disabled={busy || hasFault(item) || (!isShared && !mayShare)}
              onClick={() => void (isShared ? detach(item) : share(item))}
            />
          </Flex>
        )
      })}
    </Stack>
  )
}

/** A page's sections, with a way to share one or to detach a shared one. */
export function SectionsInput(props: ArrayOfObjectsInputProps) {
  const [open, setOpen] = useState(false)
  return (
    <Stack gap={2}>
      {props.renderDefault(props)}
      <Button
        text="Share or detach a section…"
        icon={icon}
        mode="bleed"
        disabled={props.readOnly || !props.value?.length}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog
          id="share-sections"
          header="Share or detach a section"
          width={1}
          zOffset={1000}
          onClose={() => setOpen(false)}
        >
          <Sections {...props} />
        </Dialog>
      )}
    </Stack>
  )
}
