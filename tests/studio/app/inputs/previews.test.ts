import {afterAll, beforeAll, expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {sampleSite} from '../../../../seed/starters/agency/sample-site.ts'
import {appearanceOf} from '../../../../studio/app/inputs/seo/appearance.ts'
import {loadView} from '../../../../web/server/content/view/load-view.ts'
import {socialCardOf} from '../../../../web/server/content/view/social-card.ts'
import {pathOf, routing} from '../../../support/model.ts'
import {block, hero, openSite, pageAt, SITE_URL} from '../../../support/site.ts'

const seo = {
  title: 'Call  {phone}',
  description: `{company}, {address}, {hours}. ${'More. '.repeat(40)}`,
}
const oddities = [
  pageAt('/own-words', [], {seo}),
  pageAt('/bare'),
  pageAt('/heroes', [
    hero('Hidden', {intro: 'No', hidden: true}),
    hero('Over', {intro: 'No', endsAt: '2020-01-01T00:00:00Z'}),
    hero('Later', {intro: 'No', startsAt: '2090-01-01T00:00:00Z'}),
    {_type: 'shared', _ref: 'shared-hero'},
  ]),
  {
    _id: 'plain',
    _type: 'post',
    title: 'Plain',
    slug: {current: 'plain'},
    body: [block(' '), block('By {company}')],
  },
]
const sharedHero = {
  _id: 'shared-hero',
  _type: 'sharedSection',
  section: [hero('Yes', {intro: 'Shared'})],
}

let site
beforeAll(async () => {
  site = await openSite(undefined, {seeded: true})
  await site.put(sharedHero, ...oddities)
})
afterAll(() => site.close())

test.each([...sampleSite, ...oddities].filter(pathOf).map(({_id}) => _id))(
  'the Studio foretells the search result and the social card of %s',
  async (id) => {
    const [draft, settings] = await site.client.getDocuments([id, SINGLETON_IDS.siteSettings])
    const foretold = appearanceOf(
      draft,
      {settings, sharedHeroes: [sharedHero]},
      site.clock.time,
      routing,
    )
    const served = await loadView(foretold.path, site.content)
    const card = socialCardOf(served.subject, served.settings, SITE_URL)
    const {title, description} = served.view.head
    expect(foretold).toMatchObject({title, description, headline: card.headline})
    expect(foretold.picture?.asset._ref.split('-')[1]).toBe(card.picture?.url.match(/\w{40}/)[0])
  },
)
