import {expect, test, vi} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {block, hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const post = (slug, fields) => ({
  _id: slug,
  _type: 'post',
  title: slug,
  slug: {current: slug},
  ...fields,
})
const patch = (id, fields) => site.client.patch(id).set(fields).commit()

/** Those of the addresses that are made again after the change. */
async function staleAfter(change, addresses) {
  for (const address of addresses) expect((await site.get(address)).status, address).toBe(200)
  await change()
  const stale = []
  for (const address of addresses)
    if ((await site.get(address)).headers.get('cache-status') !== 'Pagewright; hit')
      stale.push(address)
  return stale
}

test("a page's files go stale with it, and with no other page", async () => {
  const terms = (text) => [{_type: 'legalClauses', items: [{title: 'One', body: [block(text)]}]}]
  await site.put(pageAt('/a', terms('First')), pageAt('/b'))
  const files = ['/a', '/_view/a', '/a.md', '/a.pdf', '/_social/a.png']
  expect(await staleAfter(() => patch('page-b', {title: 'New'}), files)).toEqual([])
  expect(await staleAfter(() => patch('page-a', {sections: terms('Next')}), files)).toEqual(files)
})

test('a menu ties pages together by what it shows, and not by their sections', async () => {
  const footer = [{title: 'Services', pages: 'service'}]
  const navigation = {_id: SINGLETON_IDS.navigation, _type: 'navigation', footer}
  await site.put(navigation, pageAt('/a'), pageAt('/s', [], {kind: 'service'}))
  const after = (fields) => staleAfter(() => patch('page-s', fields), ['/a', '/s'])
  expect(await after({sections: [hero('New')], seo: {title: 'New'}})).toEqual(['/s'])
  expect(await after({menuLabel: 'New'})).toEqual(['/a', '/s'])
})

test('a link to a missing page waits for it', async () => {
  const buttons = [linkToPage('page-later')]
  await site.put(pageAt('/a', [hero('Hi', {buttons})]), pageAt('/b'))
  expect(await staleAfter(() => site.put(pageAt('/later')), ['/a', '/b'])).toEqual(['/a'])
})

test('a list goes stale with its members, and not with those that it leaves out', async () => {
  await site.put(
    pageAt('/a', [{_type: 'latestPosts', heading: 'News', posts: {limit: 1}}]),
    post('new', {publishedAt: '2027-01-02'}),
    post('old', {publishedAt: '2027-01-01'}),
  )
  const after = (change) => staleAfter(change, ['/a', '/rss.xml'])
  expect(await after(() => patch('new', {body: [block('Edited')]}))).toEqual([])
  expect(await after(() => patch('old', {title: 'Edited'}))).toEqual(['/rss.xml'])
  expect(await after(() => patch('new', {title: 'Edited'}))).toEqual(['/a', '/rss.xml'])
})

test("a post's date makes stale only what will list it", async () => {
  await site.put(pageAt('/a', [{_type: 'latestPosts', heading: 'News'}]), pageAt('/b'))
  const lists = ['/a', '/rss.xml', '/sitemap.xml']
  const after = (change) => staleAfter(change, [...lists, '/b'])
  const schedule = () => site.put(post('next', {publishedAt: '2027-02-01T00:00:00Z'}))
  expect(await after(schedule)).toEqual(['/sitemap.xml'])
  expect(await after(() => site.clock.set('2027-02-01T00:00:00Z'))).toEqual(lists)
})

test('a page that was just published costs no query, and none after new settings', async () => {
  await site.put(pageAt('/test', [hero('Hi')]))
  await site.put({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', company: 'Newname'})
  const queries = vi.spyOn(site.client, 'fetch')
  expect((await site.get('/test')).texts('footer')[0]).toContain('Newname')
  expect(queries).not.toHaveBeenCalled()
})

test('a gap in the notices makes everything stale, if a write fell into it', async () => {
  await site.put(pageAt('/a'), pageAt('/b'), pageAt('/c'))
  const deaf = site.another()
  async function answersAfterGap() {
    deaf.anythingChanged()
    // What is not cached waits for the store to be compared.
    await deaf.app.request('/none')
    const replies = await Promise.all(['/a', '/b', '/c'].map(async (at) => deaf.app.request(at)))
    return replies.map(({status, headers}) => `${status} ${headers.get('cache-status')}`)
  }
  await answersAfterGap()
  expect(new Set(await answersAfterGap())).toEqual(new Set(['200 Pagewright; hit']))
  await site.client
    .transaction()
    .delete('page-a')
    .createOrReplace(pageAt('/d', [], {_id: 'page-b'}))
    .commit()
  expect(await answersAfterGap()).toEqual(
    [404, 404, 200].map((status) => `${status} Pagewright; fwd=stale`),
  )
})

test('a site of more documents than one query reads has them all, after a start or a write', async () => {
  const early = site.another()
  await site.put(pageAt('/a'))
  await early.app.request('/a')
  await site.put(...Array.from({length: 1100}, (_, n) => post(`p${n}`)))
  early.anythingChanged()
  for (const {app} of [site, early, site.another()])
    expect((await (await app.request('/sitemap.xml')).text()).match(/<loc>/g)).toHaveLength(1101)
})
