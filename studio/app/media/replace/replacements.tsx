import {Box, Button, Card, Flex} from '@sanity/ui'
import {useClient, useCurrentUser} from 'sanity'
import {canPublish} from '../../config/roles.ts'
import {randomKey} from '../../data/random-key.ts'
import {API, useLiveQuery} from '../../data/use-live-query.ts'
import {shortMoment, Typed} from '../../parts/layout.tsx'
import {useChange} from '../../parts/use-change.ts'
import {REPLACEMENTS, undoing, type Replacement} from './replacement.ts'

const QUERY = `*[${REPLACEMENTS} && $id in [from, to]] | order(_createdAt desc)`

/** The replacements that a file was part of, each with its undo. */
export function Replacements({id, onUndone}: {id: string; onUndone: (from: string) => void}) {
  const client = useClient(API)
  const mayUndo = canPublish(useCurrentUser())
  const {change, busy} = useChange()
  const replacements = useLiveQuery<Replacement[]>(QUERY, REPLACEMENTS, {id})

  async function undo(replacement: Replacement) {
    const own = randomKey(16)
    const done = `${replacement.fromName} is back`
    if (await change(done, () => undoing(client, replacement, own), own)) onUndone(replacement.from)
  }

  return replacements?.map((each) => (
    <Card key={each._id} tone="primary" padding={3} radius={2}>
      <Flex align="center" gap={3}>
        <Box flex={1}>
          <Typed size={1}>
            {each.by} replaced {each.fromName} with {each.toName} on {shortMoment(each._createdAt)}.
          </Typed>
        </Box>
        {mayUndo && (
          <Button text="Undo" mode="ghost" disabled={busy} onClick={() => void undo(each)} />
        )}
      </Flex>
    </Card>
  ))
}
