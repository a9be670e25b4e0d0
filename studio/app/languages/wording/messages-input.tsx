import {SearchIcon} from '@sanity/icons/Search'
import {Box, Button, Card, Flex, Select, Stack, Text, TextInput} from '@sanity/ui'
import {useDeferredValue, useMemo, useState} from 'react'
import {useFormValue, type ArrayOfObjectsInputProps} from 'sanity'
import {ENGLISH} from '../../../../schemas/languages/languages.ts'
import {catalogueOf} from '../../../../schemas/languages/locale.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {publishedIdOf} from '../../../../schemas/rules/ids.ts'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {Caution, Empty, Typed} from '../../parts/layout.tsx'
import {languageInId} from '../singletons.ts'
import {FORMS_AND_MAIL, GROUP_TITLES} from './groups.ts'
import {linesOf, type Line} from './lines.ts'
import {MessageRow} from './message-row.tsx'

/** With more matches than this, groups stay closed until they are asked for. */
const MOST_OPENED = 40

const TITLES = new Map(Object.entries(GROUP_TITLES))

type Props = Pick<ArrayOfObjectsInputProps, 'value' | 'readOnly' | 'onChange'>

export function Messages({language, value = [], readOnly, onChange}: Props & {language: string}) {
  const lines = useMemo(() => linesOf(language), [language])
  const stored = new Map(value.map((item) => [valueAt(item, 'name'), item]))
  function textOf({name}: Line) {
    const text = valueAt(stored.get(name), 'text')
    return typeof text === 'string' ? text : ''
  }
  const isWritten = (line: Line) => Boolean(textOf(line).trim())

  // Matched when the search changes, and not as texts do, or a line would vanish while it is typed in.
  const [search, setSearch] = useState({words: '', only: 'all', matches: lines})
  const [toggled, setToggled] = useState<Record<string, boolean>>({})
  const matches = useDeferredValue(search.matches)
  function find(words: string, only: string) {
    const wanted = words.toLowerCase().split(/\s+/)
    const found = lines.filter((line) => {
      const texts = [line.name, TITLES.get(line.group), line.english, line.shipped, textOf(line)]
      const all = texts.join(' ').toLowerCase()
      const isOfKind = only === 'all' || isWritten(line) === (only === 'written')
      return isOfKind && wanted.every((word) => all.includes(word))
    })
    setSearch({words, only, matches: found})
    setToggled({})
  }

  const isShipped = Boolean(catalogueOf(language))
  const missing = (some: Line[]) => some.filter((line) => !isWritten(line)).length
  function countOf(some: Line[]) {
    const count = isShipped ? some.length - missing(some) : missing(some)
    return count > 0 && `${count} ${isShipped ? 'reworded' : 'missing'}`
  }

  return (
    <Stack gap={3}>
      {!isShipped && missing(lines) > 0 && (
        <Caution>
          Pagewright has none in {languageName(language)}. {missing(lines)} of {lines.length} are
          missing, and show in English.
        </Caution>
      )}
      <Flex gap={2} wrap="wrap">
        <Box style={{flex: '1 1 12rem'}}>
          <TextInput
            icon={SearchIcon}
            aria-label="Search the labels and messages"
            placeholder="Search for the words that you saw"
            value={search.words}
            onChange={({currentTarget}) => find(currentTarget.value, search.only)}
          />
        </Box>
        <Box flex="none">
          <Select
            aria-label="Show"
            value={search.only}
            onChange={({currentTarget}) => find(search.words, currentTarget.value)}
          >
            <option value="all">All</option>
            <option value="written">{isShipped ? 'Reworded' : 'Written'}</option>
            <option value="unwritten">{isShipped ? 'As they came' : 'Missing'}</option>
          </Select>
        </Box>
      </Flex>
      {matches.length === 0 && <Empty>Nothing matches. Your own texts are in their pages.</Empty>}
      {[...Map.groupBy(matches, ({group}) => group)].map(([group, some]) => {
        const isOpen = toggled[group] ?? matches.length <= MOST_OPENED
        return (
          <Card key={group} as="section" aria-label={TITLES.get(group)} border radius={2}>
            <Button
              mode="bleed"
              width="fill"
              aria-expanded={isOpen}
              onClick={() => setToggled({...toggled, [group]: !isOpen})}
            >
              <Flex as="span" padding={3} gap={3} justify="space-between">
                <Text as="span" size={1} weight="semibold">
                  {TITLES.get(group)}
                </Text>
                <Text as="span" size={1} muted>
                  {countOf(some) || some.length}
                </Text>
              </Flex>
            </Button>
            {isOpen && (
              <Stack gap={5} padding={3} paddingTop={4}>
                {FORMS_AND_MAIL.includes(group) && (
                  <Typed size={1} muted>
                    A text of your own under Forms and mail comes before these.
                  </Typed>
                )}
                {some.map((line) => (
                  <MessageRow
                    key={line.name}
                    line={line}
                    language={language}
                    text={textOf(line)}
                    storedKey={stored.get(line.name)?._key}
                    readOnly={readOnly}
                    onChange={onChange}
                  />
                ))}
              </Stack>
            )}
          </Card>
        )
      })}
    </Stack>
  )
}

export function MessagesInput(props: ArrayOfObjectsInputProps) {
  const language = languageInId(publishedIdOf(stringAt(useFormValue(['_id'])) ?? '')) ?? ENGLISH
  return <Messages key={language} {...props} language={language} />
}
