import {Button, Flex, Stack, Text} from '@sanity/ui'
import {useMemo, useState, type ReactNode} from 'react'
import {useClient, useCurrentUser} from 'sanity'
import {canEdit, canPublish} from '../../config/roles.ts'
import {API} from '../../data/use-live-query.ts'
import {Empty, Loading} from '../../parts/layout.tsx'
import {counted, formatSize, tagsOf, type Asset} from '../assets.ts'
import {tagging} from '../edits.ts'
import {useUnused} from '../usage.ts'
import {FilterBar} from './filter-bar.tsx'
import {indexOf, matching, NO_FILTER, ORDERS, suits, type Filter, type Wanted} from './filter.ts'
import {Tile, Tiles} from './tiles.tsx'
import {DropZone, UploadButton, UploadStatus} from './uploading.tsx'
import {useUploads} from './use-uploads.ts'

const AT_A_TIME = 48

interface BrowserProps {
  assets: Asset[] | undefined
  /** Set in a picker. */
  wanted?: Wanted
  marked: ReadonlySet<string>
  onOpen: (asset: Asset) => void
  onMark?: (id: string) => void
  /** What stands beside the count. It is given all that the filter lets through. */
  actions?: (found: Asset[]) => ReactNode
}

/** Finds files and takes new ones, for the tool and for each field's picker. */
export function Browser({assets, wanted, marked, onOpen, onMark, actions}: BrowserProps) {
  const [user, client] = [useCurrentUser(), useClient(API)]
  const [filter, setFilter] = useState(NO_FILTER)
  const [shown, setShown] = useState(AT_A_TIME)
  const [fresh, setFresh] = useState<string[]>([])
  const {kind, accept = ''} = wanted ?? {}
  const unused = useUnused(filter.show === 'unused')
  const uploading = useUploads(wanted, async (id) => {
    setFresh((ids) => [id, ...ids])
    // A tag serves as a folder, so what is dropped into it stays there.
    if (filter.tag && canPublish(user)) await client.mutate(tagging(id, filter.tag))
  })

  const suitable = useMemo(
    () => (assets ?? []).filter((asset) => !kind || suits(asset, {kind, accept})),
    [assets, kind, accept],
  )
  const tags = useMemo(() => [...new Set(suitable.flatMap(tagsOf))], [suitable])
  const index = useMemo(
    () => indexOf(suitable.toSorted(ORDERS[filter.order])),
    [suitable, filter.order],
  )
  // What was just uploaded comes first whatever the filter, also if the library had it already.
  const found = [
    ...new Set([
      ...suitable.filter(({_id}) => fresh.includes(_id)),
      ...matching(index, filter, unused),
    ]),
  ]

  function refilter(next: Filter) {
    setFilter(next)
    setShown(AT_A_TIME)
    setFresh([])
  }

  const onFiles = canEdit(user) ? uploading.add : undefined
  const isLoading = !assets || (filter.show === 'unused' && !unused)
  const bytes = found.reduce((sum, {size}) => sum + (size ?? 0), 0)
  const nothingYet = onFiles ? 'No files yet. Drop some here.' : 'No files yet.'
  return (
    <DropZone onFiles={onFiles}>
      <Stack gap={4}>
        <FilterBar {...{filter, tags}} offersShows={!wanted} onChange={refilter}>
          {onFiles && <UploadButton accept={wanted?.accept} onFiles={onFiles} />}
        </FilterBar>
        <UploadStatus {...uploading} />
        {isLoading && <Loading />}
        {!isLoading && found.length === 0 && (
          <Empty>{suitable.length > 0 ? 'No file matches.' : nothingYet}</Empty>
        )}
        {!isLoading && found.length > 0 && (
          <Flex align="center" justify="space-between" gap={3} wrap="wrap">
            <Text as="output" size={1} muted>
              {counted(found.length, 'file')}, {formatSize(bytes)}
            </Text>
            {actions?.(found)}
          </Flex>
        )}
        <Tiles aria-label="Files">
          {found.slice(0, shown).map((asset) => (
            <Tile key={asset._id} {...{asset, onOpen, onMark}} isMarked={marked.has(asset._id)} />
          ))}
        </Tiles>
        {found.length > shown && (
          <Button text="Show more" mode="ghost" onClick={() => setShown(shown + AT_A_TIME)} />
        )}
      </Stack>
    </DropZone>
  )
}
