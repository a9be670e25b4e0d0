import {Card, Text} from '@sanity/ui'
import {Loading} from './layout.tsx'

/** Stands in for what `useLoaded` has not brought. */
export const Waiting = ({problem}: {problem: string | undefined}) =>
  problem ? (
    <Card role="alert" tone="critical" padding={4} radius={3}>
      <Text size={1}>This could not be loaded. {problem}</Text>
    </Card>
  ) : (
    <Loading />
  )
