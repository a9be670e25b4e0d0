import {expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite('2027-01-12T15:30:00Z')
const settings = (fields) => ({_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', ...fields})
const link = (label) => ({label, href: 'https://example.com'})
const barOn = async (path) => (await site.get(path)).texts('[aria-label=Announcement] p')

test('an announcement is on every page from its start to its end, and in none before', async () => {
  await site.put(
    pageAt('/test', [hero('Hello')]),
    settings({
      company: 'Acme',
      announcement: '{company} is <closed> on Monday.',
      announcementLink: link('Hours'),
      announcementStartsAt: '2027-01-13T00:00:00Z',
      announcementEndsAt: '2027-01-14T00:00:00Z',
    }),
  )
  for (const path of ['/test', '/_view/test'])
    expect((await site.get(path)).html).not.toMatch(/on Monday|dismissed/)
  site.clock.set('2027-01-13T00:00:00Z')
  for (const path of ['/test', '/missing'])
    expect(await barOn(path)).toEqual(['Acme is <closed> on Monday. Hours'])
  expect((await site.get('/test.md')).html).not.toContain('on Monday')
  site.clock.set('2027-01-14T00:00:00Z')
  expect(await barOn('/test')).toEqual([])
})

test('it outlives its link, and a start that cannot be read hides it', async () => {
  await site.put(settings({announcement: 'Sale', announcementLink: linkToPage('gone')}))
  expect(await barOn('/missing')).toEqual(['Sale '])
  await site.put(settings({announcement: 'Sale', announcementStartsAt: 'soon'}))
  expect(await barOn('/missing')).toEqual([])
})

test('a page can hide the menu, the links in the footer, or both', async () => {
  await site.put(settings({email: 'a@example.com', social: [link('Social')]}), {
    _id: SINGLETON_IDS.navigation,
    _type: 'navigation',
    header: [{_type: 'siteLink', ...link('Menu item')}],
    button: link('Button'),
    showSearch: true,
    footer: [{title: 'Pages', links: [link('Footer item')]}],
  })
  async function frameWith(fields) {
    await site.put(pageAt('/test', [hero('Hello')], fields))
    const page = await site.get('/test')
    return [page.texts('header :is(nav > *, [popovertarget])').length, page.texts('footer a')]
  }
  const all = ['a@example.com', 'Footer item', 'Social']
  expect(await frameWith({})).toEqual([4, all])
  expect(await frameWith({hideMenu: true})).toEqual([0, all])
  expect(await frameWith({hideFooterLinks: true})).toEqual([4, ['a@example.com']])
})
