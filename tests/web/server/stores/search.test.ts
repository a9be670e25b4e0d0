import {expect, test} from 'vitest'
import {hero, pageAt} from '../../../support/site.ts'
import {useSanity} from './use-sanity.ts'

const sanity = useSanity()

test('searches hosted content with one query for all searches, and follows a publish', async () => {
  await sanity.put(...Array.from({length: 30}, (_, n) => pageAt(`/p${n}`, [hero('Apple')])))
  const site = await sanity.serve({SANITY_TOKEN: ''})
  const htmlFor = async (text) => (await site.get(`/search?q=${text}`)).html
  const readings = () => sanity.calls.filter(({url}) => url.searchParams.has('$ids')).length
  for (const text of ['apple', 'app', 'page']) expect(await htmlFor(text)).toContain('30 results')
  expect(readings()).toBe(1)

  await sanity.put(pageAt('/p0', [hero('Pear')]))
  await expect.poll(() => htmlFor('pear'), {timeout: 10_000}).toContain('1 result')
  expect(readings()).toBe(2)
})
