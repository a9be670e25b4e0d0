import {beforeEach, describe, expect, test, vi} from 'vitest'
import {seedDataset, seedIfNew} from '../../../seed/datasets/load/seed-dataset.ts'
import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'
import {SEED_SETUP} from '../../support/model.ts'
import {pageAt} from '../../support/site.ts'
import {useSite} from '../../support/use-site.ts'

let site
const seed = (options) => seedDataset(site.client, {...SEED_SETUP, ...options})
const idsOf = (fates, fate) => fates.get(fate)?.map(({_id}) => _id)
const titleOf = async (id) => (await site.client.getDocument(id))?.title
const everything = () => site.client.fetch('*', {}, {perspective: 'raw'})

describe('a dataset that was seeded', () => {
  const seeded = useSite(undefined, {seeded: true})
  beforeEach(() => void (site = seeded))

  test('never overwrites an edit or brings back a deleted page, unless told to', async () => {
    await site.client.patch('page-home').set({title: 'Edited'}).commit()
    await site.client.delete('page-sla')
    const before = await everything()

    expect(await seedIfNew(site.client, SEED_SETUP)).toBeUndefined()
    expect(idsOf(await seed(), 'deleted')).toEqual(['page-sla'])
    await seed({overwrite: true, restoreDeleted: true, dryRun: true})
    expect(await everything()).toEqual(before)

    expect(idsOf(await seed({restoreDeleted: true}), 'created')).toEqual(['page-sla'])
    expect([await titleOf('page-home'), (await site.get('/sla')).status]).toEqual(['Edited', 200])

    await seed({overwrite: true})
    expect(await titleOf('page-home')).toBe('Home')
  })

  test("keeps an editor's draft, and does not republish what was unpublished", async () => {
    await site.client.action({
      actionType: 'sanity.action.document.unpublish',
      draftId: 'drafts.page-sla',
      publishedId: 'page-sla',
    })
    await seed({restoreDeleted: true})
    expect((await site.get('/sla')).status).toBe(404)
    expect(await titleOf('drafts.page-sla')).toBe('Service Level Agreement')
  })
})

describe('one that was not', () => {
  const empty = useSite()
  beforeEach(() => void (site = empty))

  test("leaves a dataset with content alone, and never takes another page's address", async () => {
    await site.put(pageAt('/sla', [], {_id: 'mine'}))
    expect(await seedIfNew(site.client, SEED_SETUP)).toBeUndefined()
    expect(idsOf(await seed({dryRun: true}), 'displaced')).toEqual(['page-sla'])
  })

  test('finishes a seed that was cut off before it published', async () => {
    vi.spyOn(site.client, 'action').mockRejectedValueOnce(new Error('Cut off'))
    await expect(seedIfNew(site.client, SEED_SETUP)).rejects.toThrow('Cut off')
    await seedIfNew(site.client, SEED_SETUP)
    const ids = (await everything()).map(({_id}) => _id)
    expect(ids).toEqual(expect.arrayContaining(sampleSite.map(({_id}) => _id)))
    expect(ids.filter((id) => id.startsWith('drafts.'))).toEqual([])
  })
})
