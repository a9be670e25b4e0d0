import {Box, Card, Checkbox, Container, Flex, Heading, Spinner, Stack, Text} from '@sanity/ui'
import type {ReactNode} from 'react'
import {styled} from 'styled-components'

/** Text as someone typed it: line breaks kept, long words wrapped. */
export const Typed = styled(Text)`
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`

export const Loading = () => (
  <Flex justify="center" padding={5}>
    <Spinner muted />
  </Flex>
)

export const Empty = ({children}: {children: ReactNode}) => (
  <Box padding={5}>
    <Text muted size={1} align="center">
      {children}
    </Text>
  </Box>
)

export const Caution = ({children}: {children: ReactNode}) => (
  <Card tone="caution" padding={3} radius={2}>
    <Typed size={1}>{children}</Typed>
  </Card>
)

export const Buttons = ({children}: {children: ReactNode}) => (
  <Flex gap={2} wrap="wrap" align="center">
    {children}
  </Flex>
)

/** One scrolling column with a title. */
export function Sheet({
  title,
  tools,
  width = 1,
  children,
}: {
  title: string
  tools?: ReactNode
  width?: number
  children: ReactNode
}) {
  return (
    <Box flex={1} overflow="auto">
      <Container width={width} padding={[3, 4]} sizing="border">
        <Stack gap={4} paddingY={2}>
          <Flex align="center" justify="space-between" gap={3} wrap="wrap">
            <Heading as="h2" size={2} style={{overflowWrap: 'anywhere'}}>
              {title}
            </Heading>
            {tools}
          </Flex>
          {children}
        </Stack>
      </Container>
    </Box>
  )
}

export const Panel = ({label, children}: {label: string; children: ReactNode}) => (
  <Card as="section" aria-label={label} border radius={3} padding={4}>
    <Stack gap={4}>{children}</Stack>
  </Card>
)

export const Labelled = ({label, children}: {label: string; children: ReactNode}) => (
  <Stack as="label" gap={3}>
    <Text size={1} weight="medium">
      {label}
    </Text>
    {children}
  </Stack>
)

interface TickProps {
  checked: boolean
  onChange: (checked: boolean) => void
  children: ReactNode
}

export const Tick = ({checked, onChange, children}: TickProps) => (
  <Flex as="label" gap={3} align="center" paddingY={1}>
    <Checkbox checked={checked} onChange={({currentTarget}) => onChange(currentTarget.checked)} />
    <Box flex={1}>
      <Typed size={1}>{children}</Typed>
    </Box>
  </Flex>
)

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1)

export const shortMoment = (instant: string) =>
  new Date(instant).toLocaleString('en-US', {dateStyle: 'medium', timeStyle: 'short'})
