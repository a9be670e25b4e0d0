import {afterAll, beforeAll, expect, test, vi} from 'vitest'
import {sampleSite} from '../../../../seed/starters/agency/sample-site.ts'
import {OutlineKeeper} from '../../../../web/server/content/source/outline-keeper.ts'
import {loadView} from '../../../../web/server/content/view/load-view.ts'
import {model, pathOf} from '../../../support/model.ts'
import {block, openSite} from '../../../support/site.ts'

const PATHS = sampleSite.flatMap((each) => pathOf(each) ?? [])
const POST = sampleSite.find(({_type}) => _type === 'post')

let site
beforeAll(async () => void (site = await openSite(undefined, {seeded: true})))
afterAll(() => site.close())

test('a page costs one query, and the first after a start one more', async () => {
  const {app} = site.another()
  const queries = vi.spyOn(site.client, 'fetch')
  for (const path of PATHS) {
    queries.mockClear()
    expect((await app.request(`/_view${path}`)).status).toBe(200)
    expect(queries.mock.calls.length, path).toBe(path === PATHS[0] ? 2 : 1)
  }
})

test("editing a post's body leaves every other page cached", async () => {
  const statusOf = async (path) => (await site.get(`/_view${path}`)).headers.get('cache-status')
  for (const path of PATHS) await statusOf(path)
  await site.client
    .patch(POST._id)
    .set({body: [block('Edited')]})
    .commit()
  const statuses = await Promise.all(PATHS.map(statusOf))
  expect(PATHS.filter((_, at) => statuses[at] !== 'Pagewright; hit')).toEqual([pathOf(POST)])
})

test('a page made from the fields that it names equals one made from whole documents', async () => {
  const keeper = new OutlineKeeper(site.client, model)
  const direct = {...site.content, loadOutline: () => keeper.current()}
  for (const path of PATHS) {
    const {view} = await loadView(path, direct)
    // A live list has its words already.
    view.site.reading.words = {}
    expect(JSON.parse((await site.get(`/_view${path}`)).html).view, path).toEqual(
      JSON.parse(JSON.stringify(view)),
    )
  }
})
