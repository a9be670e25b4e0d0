import {CheckmarkCircleIcon} from '@sanity/icons/CheckmarkCircle'
import {ChevronDownIcon} from '@sanity/icons/ChevronDown'
import {ChevronRightIcon} from '@sanity/icons/ChevronRight'
import {Badge, Box, Card, Flex, Stack, Text} from '@sanity/ui'
import {useState, type ReactNode} from 'react'
import {useIntentLink} from 'sanity/router'
import type {Place} from '../../../schemas/audit/finding.ts'

interface GroupProps {
  title: string
  count: number
  children: ReactNode
}

/** One kind of finding. It opens to list them. */
export function Group({title, count, children}: GroupProps) {
  const [open, setOpen] = useState(false)
  const Chevron = open ? ChevronDownIcon : ChevronRightIcon
  const head = (
    <Flex align="center" gap={3} padding={3}>
      <Text>{count > 0 ? <Chevron /> : <CheckmarkCircleIcon />}</Text>
      <Box flex={1}>
        <Text weight="medium">{title}</Text>
      </Box>
      <Badge tone={count > 0 ? 'caution' : 'positive'}>
        {count > 0 ? `${count} to do` : 'All clear'}
      </Badge>
    </Flex>
  )
  return (
    <Card as="section" aria-label={title} border radius={3} padding={1}>
      {count > 0 ? (
        <Card as="button" radius={2} aria-expanded={open} onClick={() => setOpen(!open)}>
          {head}
        </Card>
      ) : (
        head
      )}
      {open && count > 0 && <Stack gap={1}>{children}</Stack>}
    </Card>
  )
}

function FieldLink({place, children}: {place: Place; children: ReactNode}) {
  const link = useIntentLink({intent: 'edit', params: {...place}})
  return (
    <Card as="a" radius={2} {...link}>
      {children}
    </Card>
  )
}

interface RowProps {
  title: string
  text: string
  place: Place | undefined
  done?: boolean
}

export function Row({title, text, place, done}: RowProps) {
  const row = (
    <Flex align="center" gap={3} padding={3} paddingLeft={[3, 5]}>
      <Stack flex={1} gap={2}>
        <Text size={1} weight="medium" muted={done}>
          {title}
        </Text>
        <Text size={1} muted>
          {text}
        </Text>
      </Stack>
      <Text size={1} muted>
        {done ? <CheckmarkCircleIcon /> : place && <ChevronRightIcon />}
      </Text>
    </Flex>
  )
  return place ? <FieldLink place={place}>{row}</FieldLink> : row
}
