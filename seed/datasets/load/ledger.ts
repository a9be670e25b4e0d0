import type {SanityClient} from '@sanity/client'
import {importOf} from '../../../schemas/rules/import-revisions.ts'
import {DEFAULT_STARTER, type StarterName} from '../../starters/names.ts'
import {act} from '../store/write.ts'

// The dot keeps it from visitors, and from the pages' cache.
const LEDGER = {_id: 'pagewright.seed', _type: 'pagewright.seed'}

export interface Ledger {
  _rev: string
  /** Every id that the seed has ever written here. One that is now missing was deleted by staff. */
  seeded: string[]
  /** The first that was seeded. Format 1 knew only the default. */
  starter?: StarterName
}

export const readLedger = (client: SanityClient) => client.getDocument<Ledger>(LEDGER._id)

export const starterIn = (ledger: Ledger | undefined) =>
  ledger && (ledger.starter ?? DEFAULT_STARTER)

export const ledgerOf = (ids: string[], starter: StarterName) => ({
  ...LEDGER,
  starter,
  seeded: [...new Set(ids)],
})

/**
 * Publishes the drafts that were written together with the ledger and not touched since. Seeding
 * takes these two steps because the Studio can only restore a version that was published from a
 * draft; a run that was cut off between them is finished by the next.
 */
export async function publishSeededDrafts(client: SanityClient, revision: string) {
  // An import writes the ledger in one batch with people's own drafts.
  if (importOf(revision)) return
  const draftIds = await client.fetch<string[]>(
    `*[_id in path("drafts.**") && _rev == $revision]._id`,
    {revision},
    {perspective: 'raw'},
  )
  if (draftIds.length === 0) return
  await act(
    client,
    draftIds.map((draftId) => ({
      actionType: 'sanity.action.document.publish' as const,
      draftId,
      publishedId: draftId.slice('drafts.'.length),
    })),
  )
}
