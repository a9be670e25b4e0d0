import * as fc from 'fast-check'
import {expect, onTestFinished, test} from 'vitest'
import {retirementOf} from '../../../../studio/app/actions/retirement.ts'
import {startAddressHistory} from '../../../../web/server/addresses/start-address-history.ts'
import {routing} from '../../../support/model.ts'
import {openSite, pageAt} from '../../../support/site.ts'

const PATHS = ['/a', '/b', '/c', '/d']

async function answerTo(site, path) {
  const reply = JSON.parse((await site.get(`/_view${path}`)).html)
  return reply.redirect ?? reply.view.route._id ?? 404
}

const steps = fc.array(
  fc.record({
    verb: fc.constantFrom('publish', 'publish', 'patch', 'revert', 'unpublish', 'delete', 'retire'),
    id: fc.constantFrom('one', 'two'),
    path: fc.constantFrom(...PATHS),
  }),
  {minLength: 6, maxLength: 12},
)

/** Does a step if it can be done, in the store and in a plain model of who has been where. */
async function perform({verb, id, path}, {client}, {live, first, holders, retired}) {
  const ids = {publishedId: id, draftId: `drafts.${id}`}
  const to = verb === 'revert' ? first.get(id) : path
  if (['publish', 'patch', 'revert'].includes(verb)) {
    if (!to || [...live].some(([other, at]) => other !== id && at === to)) return
    if (verb === 'patch' && live.has(id)) await client.patch(id).set({'slug.current': to}).commit()
    else {
      await client.createOrReplace({...pageAt(to), _id: ids.draftId})
      await client.action({actionType: 'sanity.action.document.publish', ...ids})
    }
    live.set(id, to)
    if (!first.has(id)) first.set(id, to)
    holders.set(to, [id, ...(holders.get(to) ?? [])])
  } else if (live.delete(id)) {
    if (verb === 'unpublish')
      await client.action({actionType: 'sanity.action.document.unpublish', ...ids})
    else if (verb === 'delete') await client.delete(id)
    else {
      await client.mutate(
        await retirementOf(client, routing, await client.getDocument(id), 'page-end'),
      )
      retired.add(id)
    }
  }
}

test('after any renames, reverts, removals and retirements, each address leads to its latest holder that is anywhere', async () => {
  const property = fc.asyncProperty(steps, async (all) => {
    const site = await openSite(undefined, {addresses: true})
    const model = {live: new Map(), first: new Map(), holders: new Map(), retired: new Set()}
    const whereIs = (id) => model.live.get(id) ?? (model.retired.has(id) ? '/end' : undefined)
    try {
      await site.put(pageAt('/end'))
      for (const step of all) {
        site.clock.set(site.clock.time.getTime() + 1000)
        await perform(step, site, model)
        await site.history.settled()
        for (const [path, ids] of model.holders) {
          const there = ids.find((id) => model.live.get(id) === path)
          expect(await answerTo(site, path), path).toBe(
            there ?? ids.map(whereIs).find(Boolean) ?? 404,
          )
        }
      }
    } finally {
      await site.close()
    }
  })
  await fc.assert(property, {seed: 20_270_112, numRuns: 25})
})

test('a site with no history yet keeps the renames that it lists, through a revert too', async () => {
  const site = await openSite()
  onTestFinished(() => site.close())
  await site.put(pageAt('/c', [], {_id: 'p', formerPaths: ['/a', '/b']}))
  await (await startAddressHistory(site.content)).stop()
  await site.put(pageAt('/a', [], {_id: 'p'}))
  expect(await Promise.all(['/a', '/b', '/c'].map((path) => answerTo(site, path)))).toEqual([
    'p',
    '/a',
    '/a',
  ])
})

test('a redirect that is made after a rename decides where the old address leads', async () => {
  const site = await openSite(undefined, {addresses: true})
  onTestFinished(() => site.close())
  await site.put({_id: 'r', _type: 'redirect', from: '/a', to: {href: '/earlier'}})
  for (const path of ['/a', '/b']) {
    site.clock.set(site.clock.time.getTime() + 1000)
    await site.put(pageAt(path, [], {_id: 'p'}))
    await site.history.settled()
  }
  expect(await answerTo(site, '/a')).toBe('/b')
  await site.client.patch('r').set({'to.href': '/later'}).commit()
  expect(await answerTo(site, '/a')).toBe('/later')
})

test('an ordinary edit writes no history, but one that overtakes a redirect does', async () => {
  const site = await openSite(undefined, {addresses: true})
  onTestFinished(() => site.close())
  const revisions = () => site.client.fetch('*[_type == "pagewright.addresses"]._rev')
  async function put(document) {
    site.clock.set(site.clock.time.getTime() + 1000)
    await site.put(document)
    await site.history.settled()
  }
  await put(pageAt('/a', [], {_id: 'p'}))
  const before = await revisions()
  await put(pageAt('/a', [], {_id: 'p', title: 'Edited'}))
  expect([before.length, await revisions()]).toEqual([1, before])

  await put({_id: 'r', _type: 'redirect', from: '/a', to: {href: '/elsewhere'}})
  await put(pageAt('/a', [], {_id: 'p', title: 'Edited again'}))
  await put(pageAt('/b', [], {_id: 'p'}))
  expect(await answerTo(site, '/a')).toBe('/b')
})
