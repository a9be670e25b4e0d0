import {Box, Button, Flex, TextInput} from '@sanity/ui'
import {useRef, useState} from 'react'

export function CopyField({label, link}: {label: string; link: string}) {
  const input = useRef<HTMLInputElement>(null)
  const [action, setAction] = useState('Copy link')

  async function copy() {
    input.current?.select()
    try {
      await navigator.clipboard.writeText(link)
      setAction('Copied')
    } catch {
      // A page on plain HTTP has no clipboard.
      setAction('Press Ctrl+C or ⌘C')
    }
  }

  return (
    <Flex gap={2}>
      <Box flex={1}>
        <TextInput ref={input} aria-label={label} value={link} readOnly />
      </Box>
      <Button text={action} tone="primary" onClick={() => void copy()} />
    </Flex>
  )
}
