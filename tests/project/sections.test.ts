import {createHash} from 'node:crypto'
import {describe, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {hero, linkToPage, pageAt} from '../support/site.ts'
import {pictureFile} from '../support/studio.ts'
import {useSite} from '../support/use-site.ts'
import {problemsOf} from '../support/validate.ts'
import {event, events, upcoming} from './events.tsx'
import {failing, look, notice} from './own-parts.tsx'

describe("a project's own section", () => {
  const site = useSite(undefined, {
    config: {sections: [notice, upcoming, failing], collections: [events]},
  })

  test('gets its links, pictures and placeholders resolved, and is in the Markdown', async () => {
    const {_id: _ref} = await site.client.assets.upload('image', (await pictureFile(80, 60)).buffer)
    await site.put(pageAt('/about'))
    const page = await site.show({
      _type: 'notice',
      text: '<b>Open</b> in {year}',
      buttons: [linkToPage('page-about', {label: 'About'}), linkToPage('gone', {label: 'Gone'})],
      image: {asset: {_ref}, alt: 'The door'},
    })
    expect(page.texts('.notice')).toEqual(['<b>Open</b> in 2027'])
    expect(page.attributes('main a', 'href')).toEqual(['/about'])
    expect(page.attributes('main img[width="80"]', 'alt')).toEqual(['The door'])
    expect((await site.get('/test.md')).html).toContain('in 2027')
  })

  test('is validated, and is left out while it is unsound', async () => {
    const sections = [hero('Hello', {_key: 'a'}), {_type: 'notice', _key: 'b'}]
    expect(await problemsOf(pageAt('/a', sections), site.client, site.content.model)).toContain(
      'sections.b.text: Write the text.',
    )
    const page = await site.show(...sections)
    expect([page.texts('h1'), page.texts('.notice')]).toEqual([['Hello'], []])
  })

  test('stays cached until a write or the clock changes what it loaded', async () => {
    await site.put(
      event('today', {day: '2027-01-12'}),
      event('soon', {day: '2027-01-20'}),
      event('later', {day: '2027-02-20'}),
    )
    expect((await site.show({_type: 'upcoming', heading: 'Next'})).texts('.event')).toEqual([
      'today',
      'soon',
    ])
    async function after(change) {
      await change()
      const page = await site.get('/test')
      return page.headers.get('cache-status').endsWith('hit') ? 'kept' : page.texts('.event')
    }
    const put = (slug, day, title) => () => site.put(event(slug, {day, title: title ?? slug}))
    expect(await after(put('later', '2027-02-21'))).toBe('kept')
    expect(await after(put('past', '2026-01-01'))).toBe('kept')
    expect(await after(put('soon', '2027-01-20', 'Soon!'))).toEqual(['today', 'Soon!'])
    expect(await after(put('new', '2027-01-13'))).toEqual(['today', 'new'])
    expect(await after(() => site.clock.set('2027-01-13T05:00:00Z'))).toEqual(['new', 'Soon!'])
  })

  test('is left out, and the cause logged, if its load throws', async () => {
    const page = await site.show(hero('Hello'), {_type: 'failing'})
    expect([page.status, page.texts('h1'), page.texts('main p')]).toEqual([200, ['Hello'], []])
    expect(site.logged.join()).toContain('The till is down')
  })
})

describe("a project's own look", () => {
  const css = ['.own::after {content: "</style>"}']
  const frameHosts = ['https://player.example.com']
  const site = useSite(undefined, {
    config: {...look, css, frameHosts, removeSections: ['callToAction']},
  })

  test('replaces the header, the footer, a section and a card', async () => {
    await site.put(
      {_id: SINGLETON_IDS.siteSettings, _type: 'siteSettings', company: 'Acme'},
      {_id: 'post', _type: 'post', title: 'News', slug: {current: 'news'}},
    )
    const page = await site.show(hero('Hello'), {_type: 'latestPosts', heading: 'Latest'})
    expect(page.texts('.own')).toEqual(['Above Acme', 'Hello', 'Card of News', 'Below Acme'])
    expect(page.texts(':is(header, footer):not(main *)')).toHaveLength(2)
  })

  test('leaves a removed section out of the page, and in the document', async () => {
    const page = await site.show(hero('Hello'), {_type: 'callToAction', heading: 'Call us'})
    expect(page.html).not.toContain('Call us')
    expect((await site.client.getDocument('page-test')).sections).toHaveLength(2)
  })

  test('has its styles and its frames allowed by the policy', async () => {
    const page = await site.show(hero('Hello'))
    const policy = page.headers.get('content-security-policy')
    const style = page.texts('style').find((text) => text.includes('.own::after'))
    expect(style).toContain('style>"}')
    expect(policy).toContain(createHash('sha256').update(style).digest('base64'))
    expect(policy).toMatch(/frame-src [^;]*https:\/\/player\.example\.com/)
  })
})
