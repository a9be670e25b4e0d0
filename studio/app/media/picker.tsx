import {Box, Dialog} from '@sanity/ui'
import {useId, type ReactNode} from 'react'
import type {AssetSourceComponentProps} from 'sanity'
import {useLiveQuery} from '../data/use-live-query.ts'
import {ASSETS, ASSETS_QUERY, type Asset} from './assets.ts'
import {Browser} from './browse/browser.tsx'
import type {Wanted} from './browse/filter.ts'

interface PickerProps {
  title: ReactNode
  wanted: Wanted
  current: string | undefined
  onPick: (asset: Asset) => void
  onClose: () => void
}

export function Picker({title, wanted, current = '', onPick, onClose}: PickerProps) {
  const assets = useLiveQuery<Asset[]>(ASSETS_QUERY, ASSETS)
  return (
    <Dialog id={useId()} header={title} width={3} zOffset={1000} onClose={onClose}>
      <Box style={{height: '75vh'}}>
        <Browser {...{assets, wanted}} marked={new Set([current])} onOpen={onPick} />
      </Box>
    </Dialog>
  )
}

export function FieldPicker(props: AssetSourceComponentProps) {
  const {action = 'select', assetType, accept, selectedAssets, onSelect, onClose} = props
  // Sanity also shows a source while a field uploads by itself.
  if (action !== 'select') return null
  const kind = assetType === 'file' ? 'file' : 'image'
  return (
    <Picker
      title={kind === 'image' ? 'Choose a picture' : 'Choose a file'}
      wanted={{kind, accept}}
      current={selectedAssets[0]?._id}
      onPick={({_id}) => onSelect([{kind: 'assetDocumentId', value: _id}])}
      onClose={onClose}
    />
  )
}
