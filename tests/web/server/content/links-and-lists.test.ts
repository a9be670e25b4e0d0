import {expect, test} from 'vitest'
import {createScope} from '../../../../web/server/content/resolve/create-scope.ts'
import {resolveDocument} from '../../../../web/server/content/resolve/documents.ts'
import {hero, linkToPage, pageAt} from '../../../support/site.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const service = (name, fields) =>
  pageAt(`/services/${name}`, [], {title: name, kind: 'service', ...fields})

test('a link follows its page through a rename, and goes when the page does', async () => {
  await site.put(pageAt('/about', [], {title: 'About us'}))
  const buttons = [linkToPage('page-about', {anchor: 'team'})]
  expect((await site.show(hero('Hi', {buttons}))).texts('main a')).toEqual(['About us'])

  await site.client.patch('page-about').set({'slug.current': '/company'}).commit()
  expect((await site.get('/test')).attributes('main a', 'href')).toEqual(['/company#team'])

  await site.client.delete('page-about')
  const page = await site.get('/test')
  expect([page.texts('h1'), page.texts('main a')]).toEqual([['Hi'], []])
})

test('a card goes with its target, and the other cards stay', async () => {
  const items = [{title: 'Dead', link: linkToPage('nowhere')}, {title: 'Plain'}]
  const page = await site.show(hero('Hi'), {_type: 'cards', heading: 'Cards', items})
  expect(page.texts('main h3')).toEqual(['Plain'])
})

test('lists pages by kind in their order, then the cards written by hand', async () => {
  await site.put(
    service('last'),
    service('b', {order: 2}),
    service('a', {order: 1}),
    service('own'),
  )
  const items = [{title: 'My words', link: linkToPage('page-services-own')}]
  const page = await site.show(hero('Hi'), {
    _type: 'cards',
    heading: 'All',
    pages: 'service',
    items,
  })
  expect(page.texts('main h3')).toEqual(['a', 'b', 'last', 'My words'])
})

test('a newly published page joins the menus, unless it keeps out of them', async () => {
  const menu = {title: 'Services', pages: 'service'}
  await site.put({
    _id: 'pagewright-navigation',
    _type: 'navigation',
    header: [{_type: 'dropdown', ...menu}],
    footer: [menu],
  })
  expect((await site.show()).texts('header summary')).toEqual([])
  await site.put(service('seo', {menuLabel: 'Search'}), service('quiet', {inMenus: false}))
  const page = await site.get('/test')
  expect([page.texts('header li'), page.texts('footer li')]).toEqual([['Search'], ['Search']])
})

test('a shared section shows wherever it is placed, and changes everywhere', async () => {
  const shared = (heading) => ({_id: 'offer', _type: 'sharedSection', section: [hero(heading)]})
  await site.put(shared('Offer'))
  const page = await site.show(hero('Top'), {_type: 'shared', _ref: 'offer'}, hero('End'))
  expect(page.texts('main > section')).toEqual(['Top', 'Offer', 'End'])
  await site.put(shared('New offer'))
  expect((await site.get('/test')).texts('main > section')).toContain('New offer')
})

test('fills placeholders from the settings, in texts and in links', async () => {
  await site.put({
    _id: 'pagewright-site-settings',
    _type: 'siteSettings',
    company: 'Acme $& Co',
    phone: '+1 (207) 555-0100',
    hours: {days: ['Monday', 'Wednesday', 'Thursday'], opens: '8:30', closes: '4pm'},
    footerNote: 'Made by {company}.',
  })
  const page = await site.show(hero('{company}, {hours}', {buttons: [{href: 'tel:{phone}'}]}))
  expect(page.texts('h1')).toEqual(['Acme $& Co, Mon, Wed-Thu 8:30 AM - 4:00 PM'])
  expect(page.attributes('main a', 'href')).toEqual(['tel:+12075550100'])
  expect(page.texts('footer')[0]).toContain('Made by Acme $& Co.')
})

test('gives an anchor to only the first section that asks for it', async () => {
  const page = await site.show(hero('A', {anchor: 'Use Cases'}), hero('B', {anchor: 'use-cases'}))
  expect(page.attributes('main > section', 'id')).toEqual(['use-cases', null])
})

test('a list of pages leaves none out', async () => {
  await site.put(...Array.from({length: 70}, (_, n) => pageAt(`/s${n}`, [], {kind: 'service'})))
  const shown = await site.show({_type: 'cards', heading: 'All', pages: 'service'})
  expect(new Set(shown.attributes('main a', 'href')).size).toBe(70)
})

test("a phone number dials right wherever it is a link, by the office's country", async () => {
  await site.put({
    _id: 'pagewright-site-settings',
    _type: 'siteSettings',
    phone: '(0)20 7946 0000',
    address: {country: 'GB'},
  })
  const shown = await site.show(hero('Call', {buttons: [{_key: 'a', href: 'tel:{phone}'}]}))
  expect(shown.attributes('[href^=tel]', 'href')).toEqual([
    'tel:+442079460000',
    'tel:+442079460000',
  ])
})

test('a field of a type that the site does not know reaches its component as it is stored', async () => {
  const fields = [
    {name: 'place', type: 'geopoint'},
    {name: 'name', type: 'string'},
  ]
  const stored = {_id: 'x', place: {lat: 1}, name: 'Office'}
  expect(
    await resolveDocument({type: 'document', fields}, stored, createScope(site.content)),
  ).toEqual({place: {lat: 1}, name: 'Office'})
  expect(site.logged).toEqual([])
})
