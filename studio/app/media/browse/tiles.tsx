import {Card, Checkbox, Stack, Text} from '@sanity/ui'
import {memo} from 'react'
import {styled} from 'styled-components'
import {fileNameOf, measuresOf, type Asset} from '../assets.ts'
import {Thumbnail} from '../thumbnail.tsx'

export const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.5rem;
  margin: 0;
  padding: 0;
  list-style: none;

  li {
    position: relative;
    min-width: 0;
  }
`

/** Larger than its checkbox, for a finger. */
const Corner = styled.label`
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
  padding: 0.875rem;
`

interface TileProps {
  asset: Asset
  isMarked: boolean
  onOpen: (asset: Asset) => void
  onMark?: (id: string) => void
}

export const Tile = memo(function Tile({asset, isMarked, onOpen, onMark}: TileProps) {
  const name = fileNameOf(asset)
  return (
    <li>
      <Card
        as="button"
        type="button"
        title={name}
        tone={isMarked ? 'primary' : 'inherit'}
        __unstable_focusRing
        padding={2}
        radius={3}
        onClick={() => onOpen(asset)}
      >
        <Stack gap={3} paddingBottom={1}>
          <Thumbnail id={asset._id} />
          <Text size={1} weight="medium" textOverflow="ellipsis">
            {name}
          </Text>
          <Text size={1} muted textOverflow="ellipsis">
            {measuresOf(asset)}
          </Text>
        </Stack>
      </Card>
      {onMark && (
        <Corner>
          <Checkbox
            aria-label={`Select ${name}`}
            checked={isMarked}
            onChange={() => onMark(asset._id)}
          />
        </Corner>
      )}
    </li>
  )
})
