import {expect, test} from 'vitest'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {postAt, speaking, translated, versionIn} from '../../../support/languages.ts'
import {hero, pageAt} from '../../../support/site.ts'
import {TOKEN, useSanity} from './use-sanity.ts'

const sanity = useSanity()

test.each([TOKEN, ''])(
  'on hosted Sanity, languages follow each publish, with the token %j',
  async (SANITY_TOKEN) => {
    const journal = pageAt('/journal', [hero('Journal')])
    const oak = postAt('oak')
    await sanity.put(
      speaking(['en', 'fr']),
      {
        _id: SINGLETON_IDS.siteStructure,
        _type: 'siteStructure',
        listPages: {post: {_ref: journal._id, _weak: true}},
      },
      ...translated(journal, {fr: '/carnet'}),
      ...translated(oak, {fr: 'chene'}),
    )
    const site = await sanity.serve({SANITY_TOKEN})
    const switcher = async () =>
      /href="([^"]*)" hreflang="fr" lang/i.exec((await site.get('/journal/oak')).html)?.[1]
    expect(await switcher()).toBe('/fr/carnet/chene')

    await sanity.put(versionIn('fr', oak, {title: 'Le chêne', slug: {current: 'le-chene'}}))
    await expect.poll(switcher, {timeout: 10_000}).toBe('/fr/carnet/le-chene')
    expect(await site.headline('/fr/carnet/le-chene')).toBe('Le chêne')
  },
)
