import {Box} from '@sanity/ui'
import {useCallback, useState} from 'react'
import {useCurrentUser} from 'sanity'
import {useRouter} from 'sanity/router'
import {stringAt} from '../../../schemas/rules/records.ts'
import {canPublish} from '../config/roles.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {ASSETS, ASSETS_QUERY, type Asset} from './assets.ts'
import {Browser} from './browse/browser.tsx'
import {Details} from './details/details.tsx'
import {Selection} from './selection.tsx'

export function Library() {
  const {state, navigate} = useRouter()
  const assets = useLiveQuery<Asset[]>(ASSETS_QUERY, ASSETS)
  const mayChange = canPublish(useCurrentUser())
  const [marked, setMarked] = useState(new Set<string>())
  const opened = assets?.find(({_id}) => _id === stringAt(state, 'id'))
  const onOpen = useCallback(({_id}: Asset) => navigate({id: _id}), [navigate])
  const onMark = useCallback(
    (id: string) => setMarked((ids) => ids.symmetricDifference(new Set([id]))),
    [],
  )
  const actions = (found: Asset[]) => (
    <Selection found={found.map(({_id}) => _id)} marked={marked} onChange={setMarked} />
  )
  return (
    <Box as="section" aria-label="Media" height="fill" overflow="auto">
      <Browser {...{assets, marked, onOpen}} {...(mayChange && {onMark, actions})} />
      {opened && (
        <Details
          key={opened._id}
          asset={opened}
          onGo={(id) => navigate(id ? {id} : {}, {replace: true})}
        />
      )}
    </Box>
  )
}
