import {Box, Card, Flex, Stack, Text} from '@sanity/ui'
import {diffWordsWithSpace} from 'diff'
import {useCallback} from 'react'
import {useClient} from 'sanity'
import {styled} from 'styled-components'
import {nameOf, stringAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import {usePictureUrl} from '../inputs/use-picture-url.ts'
import {Empty, Typed} from '../parts/layout.tsx'
import {useLoaded} from '../parts/use-loaded.ts'
import type {Difference} from './differences.ts'

const Added = styled.ins`
  background: var(--card-badge-positive-bg-color);
  color: var(--card-badge-positive-fg-color);
`
const Removed = styled.del`
  margin-inline-end: 0.2em;
  background: var(--card-badge-critical-bg-color);
  color: var(--card-badge-critical-fg-color);
`

/** With more edits than this, two texts read better one after the other. */
const MOST_EDITS = 60

function Words({before, after}: {before: string; after: string}) {
  const parts = diffWordsWithSpace(before, after, {maxEditLength: MOST_EDITS}) ?? [
    {value: before, removed: true, added: false},
    {value: after, removed: false, added: true},
  ]
  return (
    <Typed size={1} dir="auto">
      {parts.map(({value, added, removed}, index) => {
        const Part = added ? Added : removed ? Removed : 'span'
        return value && <Part key={index}>{value}</Part>
      })}
    </Typed>
  )
}

function Target({id, isNew}: {id: string; isNew: boolean}) {
  const client = useClient(API)
  const load = useCallback(() => client.getDocuments([id, `drafts.${id}`]), [client, id])
  const [published, draft] = useLoaded(load).value ?? []
  const url = usePictureUrl(id.startsWith('image-') && {_type: 'image', asset: {_ref: id}}, 240)
  const name = nameOf(published ?? draft) ?? stringAt(published, 'originalFilename') ?? id
  const Part = isNew ? Added : Removed
  return (
    <Stack gap={2} flex={1}>
      {url && <img src={url} alt="" style={{maxWidth: '100%', maxHeight: 120}} />}
      <Typed size={1}>
        <Part>{name}</Part>
        {isNew && draft && !published && ' (not published)'}
      </Typed>
    </Stack>
  )
}

function Change({difference}: {difference: Difference}) {
  if (difference.kind === 'remark')
    return (
      <Typed size={1} weight="medium">
        {difference.remark}
      </Typed>
    )
  const {kind, before, after} = difference
  if (kind === 'text') return <Words before={before} after={after} />
  return (
    <Flex gap={3} align="flex-end">
      {before && <Target id={before} isNew={false} />}
      {after && <Target id={after} isNew />}
    </Flex>
  )
}

export function ChangeList({differences}: {differences: Difference[]}) {
  if (differences.length === 0) return <Empty>The draft is the same as the live version.</Empty>
  const places = Map.groupBy(differences, ({where}) => where.join(' › '))
  return (
    <Stack as="section" aria-label="What changed" gap={4}>
      {[...places].map(([place, changes]) => (
        <Box key={place}>
          <Text size={0} muted>
            {place}
          </Text>
          <Card borderLeft paddingLeft={3} paddingY={1} marginTop={3}>
            <Stack gap={4}>
              {changes.map((difference, index) => (
                <Change key={index} difference={difference} />
              ))}
            </Stack>
          </Card>
        </Box>
      ))}
    </Stack>
  )
}
