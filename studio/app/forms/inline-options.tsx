import {ArrowUpIcon} from '@sanity/icons/ArrowUp'
import {TrashIcon} from '@sanity/icons/Trash'
import {Box, Button, Flex, Stack, TextInput} from '@sanity/ui'
import {useRef, useState, type ClipboardEvent, type KeyboardEvent} from 'react'
import {insert, set, setIfMissing, unset, type ArrayOfObjectsInputProps} from 'sanity'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {randomKey} from '../data/random-key.ts'
import {Tick} from '../parts/layout.tsx'

const optionOf = (label: string, _key = randomKey()) => ({_key, _type: 'option', label})

function typedIn(item: unknown, name: string) {
  const text = valueAt(item, name)
  return typeof text === 'string' ? text : ''
}

/** A line for each option, and an empty one that becomes the next as it is typed in. */
export function InlineOptions(props: ArrayOfObjectsInputProps) {
  const {value: items = [], onChange, readOnly, members} = props
  const [fresh, setFresh] = useState(() => randomKey())
  const [hasCodes, setHasCodes] = useState(false)
  const labels = useRef<(HTMLInputElement | null)[]>([])
  const isStored = (key: string) => items.some(({_key}) => _key === key)
  if (isStored(fresh)) setFresh(randomKey())
  const rows = readOnly || isStored(fresh) ? items : [...items, {_key: fresh}]

  function write(_key: string, name: string, text: string) {
    if (isStored(_key)) return onChange(text ? set(text, [{_key}, name]) : unset([{_key}, name]))
    onChange([setIfMissing([]), unset([{_key}]), insert([optionOf(text, _key)], 'after', [-1])])
  }

  function paste(event: ClipboardEvent, _key: string) {
    const lines = event.clipboardData.getData('text/plain').split('\n')
    const added = lines.flatMap((line) => (line.trim() ? optionOf(line.trim()) : []))
    if (added.length < 2 || readOnly) return
    event.preventDefault()
    onChange([setIfMissing([]), insert(added, 'after', [isStored(_key) ? {_key} : -1])])
  }

  function goOn(event: KeyboardEvent, at: number) {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    event.preventDefault()
    labels.current[at + 1]?.focus()
  }

  function raise(at: number) {
    const [above, item] = [items[at - 1], items[at]]
    if (above && item)
      onChange([unset([{_key: above._key}]), insert([above], 'after', [{_key: item._key}])])
  }

  function problemOf(key: string, name: string) {
    const member = members.find((each) => each.key === key)
    const fields = member?.kind === 'item' ? member.item.members : []
    const field = fields.find((each) => each.kind === 'field' && each.name === name)
    return field?.kind === 'field' ? field.field.validation[0]?.message : undefined
  }
  const showsCodes = hasCodes || items.some(({_key}) => problemOf(_key, 'code'))

  return (
    <Stack gap={2}>
      {rows.map((item, at) => {
        const {_key} = item
        const isNew = !isStored(_key)
        const name = stringAt(item, 'label') ?? `option ${at + 1}`
        const button = {mode: 'bleed', style: {visibility: isNew ? 'hidden' : 'visible'}} as const
        return (
          <Flex key={_key} gap={1}>
            <Box flex={2}>
              <TextInput
                ref={(input) => void (labels.current[at] = input)}
                dir="auto"
                aria-label={`Option ${at + 1}`}
                placeholder={isNew ? 'Type, or paste a list' : undefined}
                readOnly={readOnly}
                customValidity={problemOf(_key, 'label')}
                value={typedIn(item, 'label')}
                onChange={({currentTarget}) => write(_key, 'label', currentTarget.value)}
                onKeyDown={(event) => goOn(event, at)}
                onPaste={(event) => paste(event, _key)}
              />
            </Box>
            {showsCodes && (
              <Box flex={1}>
                <TextInput
                  aria-label={`Code of ${name}`}
                  placeholder="Code"
                  readOnly={readOnly || isNew}
                  customValidity={problemOf(_key, 'code')}
                  value={typedIn(item, 'code')}
                  onChange={({currentTarget}) => write(_key, 'code', currentTarget.value)}
                />
              </Box>
            )}
            <Button
              {...button}
              icon={ArrowUpIcon}
              aria-label={`Move ${name} up`}
              disabled={readOnly || at === 0}
              onClick={() => raise(at)}
            />
            <Button
              {...button}
              icon={TrashIcon}
              aria-label={`Remove ${name}`}
              disabled={readOnly}
              // The second half of a double click would land on the next option's button.
              onClick={({detail}) => detail < 2 && onChange(unset([{_key}]))}
            />
          </Flex>
        )
      })}
      {items.length > 0 && (
        <Tick checked={showsCodes} onChange={setHasCodes}>
          Show the codes that other systems are sent
        </Tick>
      )}
    </Stack>
  )
}
