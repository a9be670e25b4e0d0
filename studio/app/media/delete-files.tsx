import {useCallback} from 'react'
import {useClient} from 'sanity'
import {API} from '../data/use-live-query.ts'
import {NotSent} from '../data/write-once.ts'
import {Ask} from '../parts/ask.tsx'
import {Caution, Typed} from '../parts/layout.tsx'
import {useLoaded} from '../parts/use-loaded.ts'
import {Waiting} from '../parts/waiting.tsx'
import {counted} from './assets.ts'
import {REPLACEMENTS} from './replace/replacement.ts'
import {fetchUnused} from './usage.ts'

const UNDOS_QUERY = `*[${REPLACEMENTS} && (from in $ids || to in $ids)]._id`

interface DeleteProps {
  /** It must keep its identity. */
  ids: string[]
  onClose: (changed: boolean) => void
}

/** Deletes those of some files that nothing uses. */
export function DeleteFiles({ids, onClose}: DeleteProps) {
  const client = useClient(API)
  const load = useCallback(async () => [...(await fetchUnused(client, ids))], [client, ids])
  const {value: unused, problem} = useLoaded(load)
  const count = unused?.length ?? ids.length
  const kept = ids.length - count

  async function deleting(going: string[]) {
    if ((await fetchUnused(client, going)).size < going.length)
      throw new NotSent(
        'Someone has just used or deleted one of these files. Go back and look again.',
      )
    const undos = await client.fetch<string[]>(UNDOS_QUERY, {ids: going}, {perspective: 'raw'})
    return [...going, ...undos].map((id) => ({delete: {id}}))
  }

  return (
    <Ask
      title={count > 0 ? `Delete ${counted(count, 'file')}?` : 'Nothing to delete'}
      action="Delete for good"
      done={`Deleted ${counted(count, 'file')}`}
      tone="critical"
      mutations={unused?.length ? () => deleting(unused) : undefined}
      onClose={onClose}
    >
      {!unused && <Waiting problem={problem} />}
      {kept > 0 && <Caution>In use, and so kept: {counted(kept, 'file')}.</Caution>}
      {Boolean(unused?.length) && (
        <Typed size={1}>
          This cannot be undone. Earlier versions in History lose their picture or file, and a link
          to its address that was typed or mailed stops working.
        </Typed>
      )}
    </Ask>
  )
}
