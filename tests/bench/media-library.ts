import pLimit from 'p-limit'
import sharp from 'sharp'
import {launchBrowser, newPerson, NO_GPU} from '../support/browser.ts'
import {PASSWORD} from '../support/fixture.ts'
import {provideBrowser} from '../support/provide-browser.ts'
import {button, goTo, signIn} from '../support/studio.ts'
import {median, timed} from './support/figures.ts'
import {startSite} from './support/site.ts'

const FILES = 5000
const POSTS = 2500
const SHARED_BY = 200

async function fill(client) {
  const ids = await pLimit(4).map(Array.from({length: FILES}), async (_, n) => {
    const create = {
      width: 40 + (n % 100),
      height: 40 + Math.floor(n / 100),
      channels: 3,
      background: '#468',
    }
    const bytes = await sharp({create}).jpeg().toBuffer()
    return (await client.assets.upload('image', bytes, {filename: `photo ${n}.jpg`}))._id
  })
  const post = (n) => ({
    _id: `post-${n}`,
    _type: 'post',
    title: `Post ${n}`,
    slug: {current: `post-${n}`},
    mainImage: {_type: 'image', asset: {_type: 'reference', _ref: ids[n < SHARED_BY ? 0 : n]}},
  })
  const mutations = ids.flatMap((id, n) => [
    {
      patch: {
        id,
        set: {tags: [`album ${n % 50}`], defaultAlt: [{_key: 'en', text: `A view of place ${n}`}]},
      },
    },
    ...(n < POSTS ? [{create: post(n)}] : []),
  ])
  while (mutations.length > 0)
    await client.mutate(mutations.splice(0, 500), {returnDocuments: false})
  return ids
}

export default async function ({report, cleanUp}) {
  provideBrowser()
  const {product, client} = await startSite(cleanUp)
  const ids = await fill(client)
  const browser = await launchBrowser(NO_GPU)
  cleanUp(() => browser.close())
  const {page} = await newPerson(browser)
  await signIn(page, product.url, await product.addUser('Ed', 'editor', PASSWORD))

  /** From an act until the page shows some words. It looks on each frame, as Playwright's own waits do not. */
  const until = (words, act) =>
    timed(async () => {
      await act()
      await page.waitForFunction(
        (source) => new RegExp(source).test(document.body.textContent),
        words.source,
      )
    })
  const search = page.getByLabel('Search the files')
  const rounds = []
  for (let round = 0; round < 5; round++) {
    await goTo(page, '/structure')
    await page.getByRole('link', {name: 'Pages'}).waitFor()
    const open = await until(/5,\d{3} files/, () => goTo(page, '/media'))
    await page.waitForTimeout(1000)
    const find = await until(/1 file,/, () => search.fill(`place ${4990 + round}`))
    await search.clear()
    const unused = await until(/2,\d{3} files/, () =>
      page.getByLabel('Show').selectOption('unused'),
    )
    const uses = await until(/Used in 200/, () => goTo(page, `/media/${ids[0]}`))
    rounds.push({open, find, unused, uses})
  }
  const of = (name) => median(rounds.map((each) => each[name]))
  report('Opening the library with 5,000 files', of('open'), 'ms', {atMost: 1000})
  report('A search', of('find'), 'ms', {atMost: 200})
  report('Listing what is unused', of('unused'), 'ms', {atMost: 1000})
  report('Listing where a picture is used', of('uses'), 'ms', {atMost: 1000})

  const dialog = page.getByRole('dialog').last()
  await button(dialog, 'Replace…').click()
  await dialog.getByRole('list', {name: 'Files'}).getByRole('button').first().click()
  const replace = await until(/Replaced everywhere/, () =>
    button(dialog, 'Replace everywhere').click(),
  )
  report('Replacing it in 200 posts', replace, 'ms', {atMost: 3000})
}
