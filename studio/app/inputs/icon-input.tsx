import {SearchIcon} from '@sanity/icons/Search'
import {Button, Card, Flex, Stack, Text, TextInput} from '@sanity/ui'
import {useRef, useState} from 'react'
import {set, unset, type StringInputProps} from 'sanity'
import {styled} from 'styled-components'
import {ICONS, isIconName} from '../../../schemas/rules/icons.ts'
import {iconOf} from '../config/icons.tsx'

const CHOICES = Object.keys(ICONS)
  .filter(isIconName)
  .map((name) => ({name, label: name.replace(/-\d$/, '').replaceAll('-', ' '), Icon: iconOf(name)}))

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
  max-height: 17rem;
  padding: 2px;
  overflow-y: auto;
  font-size: 2rem;

  button {
    display: grid;
    place-items: center;
    height: 2.75rem;
    padding: 0;
    border: 0;
    border-radius: 0.25rem;
    background: none;
    color: var(--card-fg-color);
    font: inherit;
    cursor: pointer;
  }

  button:is(:hover, [aria-pressed='true']) {
    background: var(--card-border-color);
  }
`

export function IconInput({value, onChange, readOnly, elementProps}: StringInputProps) {
  const [search, setSearch] = useState<string>()
  const row = useRef<HTMLDivElement>(null)
  const chosen = CHOICES.find(({name}) => name === value)
  const isOpen = search !== undefined && !readOnly
  const found = CHOICES.filter(({label}) => label.includes(search?.trim().toLowerCase() ?? ''))
  const action = value ? `Change icon: ${chosen?.label ?? value}` : 'Choose an icon'
  const {id, ref, onFocus, onBlur} = elementProps

  function choose(name: string | undefined) {
    onChange(name ? set(name) : unset())
    setSearch(undefined)
    row.current?.querySelector('button')?.focus()
  }

  return (
    <Stack gap={2}>
      <Flex gap={2} ref={row}>
        <Button
          {...{id, ref, onFocus, onBlur}}
          mode="ghost"
          icon={chosen?.Icon}
          text={action}
          aria-label={action}
          aria-expanded={isOpen}
          disabled={readOnly}
          onClick={() => setSearch(isOpen ? undefined : '')}
        />
        {value && !readOnly && (
          <Button mode="bleed" text="Remove icon" onClick={() => choose(undefined)} />
        )}
      </Flex>
      {isOpen && (
        <Card ref={reveal} border radius={2} padding={2}>
          <Stack gap={2}>
            <TextInput
              icon={SearchIcon}
              aria-label="Search icons"
              placeholder="Search icons"
              value={search}
              onChange={({currentTarget}) => setSearch(currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter' || !search || !found[0]) return
                event.preventDefault()
                choose(found[0].name)
              }}
            />
            <Choices>
              {found.map(({name, label, Icon}) => (
                <button
                  key={name}
                  type="button"
                  title={label}
                  aria-label={label}
                  aria-pressed={name === value}
                  onClick={() => choose(name)}
                >
                  <Icon />
                </button>
              ))}
            </Choices>
            {found.length === 0 && (
              <Text muted size={1}>
                No icon has that name. Try what it shows, such as “mail” or “chart”.
              </Text>
            )}
          </Stack>
        </Card>
      )}
    </Stack>
  )
}

function reveal(picker: HTMLElement | null) {
  picker?.scrollIntoView({block: 'nearest'})
  picker?.querySelector('input')?.focus()
}
