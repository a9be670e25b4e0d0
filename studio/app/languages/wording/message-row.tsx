import {Box, Button, Flex, Stack, Text, TextArea, TextInput} from '@sanity/ui'
import {memo, useId, useState, type ChangeEvent} from 'react'
import {directionOf} from '../../../../schemas/languages/names.ts'
import {Caution, Typed} from '../../parts/layout.tsx'
import {warningFor, type Line} from './lines.ts'
import {rewording} from './patches.ts'

const LONGEST_LINE = 70

interface RowProps {
  line: Line
  language: string
  text: string
  storedKey: string | undefined
  readOnly: boolean | undefined
  onChange: (patches: ReturnType<typeof rewording>) => void
}

export const MessageRow = memo(function MessageRow(props: RowProps) {
  const {line, language, text, storedKey, readOnly, onChange} = props
  const id = useId()
  // If two editors begin a language at once, the store refuses one's first letters. The next brings them.
  const [typed, setTyped] = useState<string>()
  const write = (next: string) => onChange(rewording(line.name, next, storedKey))
  const warning = warningFor(line, text)
  const field = {
    id,
    lang: language,
    dir: directionOf(language),
    value: typed ?? text,
    placeholder: line.shipped,
    readOnly,
    'aria-describedby': `${id}-notes`,
    onChange: ({currentTarget}: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
      setTyped(currentTarget.value)
      write(currentTarget.value)
    },
    onBlur: () => setTyped(undefined),
  }
  return (
    <Stack gap={3}>
      <Flex gap={3} justify="space-between" align="baseline">
        <Box as="label" htmlFor={id} flex={1}>
          <Typed size={1} weight="medium">
            {line.english}
            {line.numbers && ` (for ${line.numbers})`}
          </Typed>
        </Box>
        <Text size={0} muted>
          {line.name}
        </Text>
      </Flex>
      <Flex gap={2} align="flex-start">
        <Box flex={1}>
          {line.english.length > LONGEST_LINE ? (
            <TextArea rows={3} {...field} />
          ) : (
            <TextInput {...field} />
          )}
        </Box>
        {text && (
          <Button
            text="Reset"
            title={`Back to: ${line.shipped}`}
            aria-label={`Reset ${line.name}`}
            mode="bleed"
            disabled={readOnly}
            onClick={() => {
              setTyped(undefined)
              write('')
            }}
          />
        )}
      </Flex>
      <div id={`${id}-notes`} hidden={!warning}>
        {warning && <Caution>{warning}</Caution>}
      </div>
    </Stack>
  )
})
