import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs'
import {join} from 'node:path'
import {afterAll, beforeAll, describe, expect, onTestFinished, test} from 'vitest'
import {visit} from '../support/browser.ts'
import {addSectionAfter, becomeAdministrator, closeDialog, openDocument} from '../support/studio.ts'
import {tempFolder} from '../support/temp-folder.ts'
import {useBrowser} from '../support/use-browser.ts'
import {cloneInto, NODE_MAJOR, pack, run, serve} from './machine.ts'

const temp = tempFolder()
const clone = join(temp.path, 'clone')
const visitor = useBrowser()

beforeAll(() => cloneInto(clone))
afterAll(() => temp.remove())

describe(`on Node ${NODE_MAJOR}`, () => {
  test.each([
    ['npm pack', () => pack(clone, temp.path)],
    ['git', async () => `git+file://${clone}`],
  ])(
    'installed from %s, it serves the site and the Studio from an empty folder',
    async (name, source) => {
      const folder = join(temp.path, name.replace(' ', '-'))
      mkdirSync(folder)
      await run(folder, 'npm', 'install', await source())
      const pagewright = join(folder, 'node_modules/.bin/pagewright')
      const server = await serve(folder, pagewright, 'start')
      onTestFinished(server.stop)

      const {page} = await visitor()
      await visit(page, server.url)
      const picture = page.locator('main img').first()
      await expect.poll(() => picture.evaluate(({naturalWidth}) => naturalWidth)).toBeGreaterThan(0)
      // Each of these loads libraries or fonts that nothing before it needs.
      const social = await page.locator('meta[property="og:image"]').getAttribute('content')
      for (const url of [social, `${server.url}/privacy.pdf`, `${server.url}/about.md`])
        expect([url, (await fetch(url)).status]).toEqual([url, 200])
      await becomeAdministrator(page, server.setupLink)

      expect(await run(folder, pagewright, 'user', 'list')).toContain('ann@example.com')
      expect(await run(folder, pagewright, 'validate')).toMatch(/^Checked: [1-9]\d*\nErrors: 0\n/)
      const installed = join(folder, 'node_modules')
      expect(['sanity', 'vite'].filter((each) => existsSync(join(installed, each)))).toEqual([])
      expect(readdirSync(join(installed, 'pagewright'))).not.toContain('data')
    },
  )

  test('a build is made again only when one of its own files has changed', async () => {
    const built = async () =>
      (await run(clone, 'sh', '-c', 'npm run build 2>&1')).match(/(?<=Building the )\w+/g)
    await built()
    appendFileSync(join(clone, 'studio/lake/limits.ts'), '// Changed.\n')
    expect([await built(), await built()]).toEqual([['server'], null])
  })

  test('under npm run dev, the section of the docs appears, and edits show with no restart', async () => {
    const server = await serve(clone, 'npm', 'run', 'dev')
    onTestFinished(server.stop)
    const edit = (file, from, to) =>
      writeFileSync(join(clone, file), readFileSync(join(clone, file), 'utf8').replace(from, to))
    const {page: studio, context, scriptErrors} = await visitor()
    context.setDefaultTimeout(240_000)
    await becomeAdministrator(studio, server.setupLink)
    await openDocument(studio, 'page', 'page-about')

    const docs = readFileSync('docs/developing.md', 'utf8')
    const reloaded = studio.waitForEvent('load')
    for (const [, file, code] of docs.matchAll(/`(\S+banner\.tsx?)`:\n\n```tsx?\n(.*?)```/gs))
      writeFileSync(join(clone, file), code)
    for (const [, line, file] of docs.matchAll(/`(export [^`]+)` to `(\S+)`/g))
      appendFileSync(join(clone, file), `${line}\n`)
    await reloaded
    await run(clone, 'npm', 'run', 'typecheck')
    await addSectionAfter(studio, 0, 'Banner')
    await closeDialog(studio)
    await studio.getByTestId('action-publish').click()
    await expect
      .poll(async () => (await fetch(`${server.url}/about`)).text())
      .toContain('Saturdays')

    const site = await context.newPage()
    await visit(site, `${server.url}/about`)
    for (const tab of [site, studio]) await tab.evaluate(() => (window.isSameLoad = true))
    edit('web/sections/banner.tsx', '{section.text}', 'Note: {section.text}')
    await site.getByText('Note: We are open on Saturdays.').waitFor()
    await studio.getByRole('link', {name: 'Recently deleted'}).click()
    edit('studio/app/history/recently-deleted.tsx', 'Nothing has been deleted', 'Nothing went')
    await studio.getByText('Nothing went').waitFor()
    for (const tab of [site, studio]) expect(await tab.evaluate(() => window.isSameLoad)).toBe(true)

    const [, live] = /```tsx\n(.*?)```/s.exec(readFileSync('docs/islands.md', 'utf8'))
    writeFileSync(join(clone, 'web/sections/banner.tsx'), live)
    await site.getByRole('button', {name: 'Likes: 0'}).click()
    await site.getByText('Likes: 1').waitFor()
    edit('web/sections/banner.tsx', '{section.text}', 'Note: {section.text}')
    await site.getByText('Note: We are open on Saturdays.').waitFor()
    expect(await site.getByText('Likes: 1').count()).toBe(1)
    expect(await site.evaluate(() => window.isSameLoad)).toBe(true)
    expect(scriptErrors).toEqual([])
    await run(clone, 'npm', 'run', 'typecheck')

    edit('web/server/content/view/page.ts', /^/, 'const = \n')
    await site.getByText('web/server/content/view/page.ts').first().waitFor()
    edit('web/server/content/view/page.ts', 'const = \n', '')
    await site.getByText('Note: We are open on Saturdays.').waitFor()
    await visit(site, `${server.url}/about`)
    appendFileSync(
      join(clone, 'web/ui/theme/global.css'),
      'h1 { outline-width: 7px; outline-style: solid }',
    )
    const outline = () => site.locator('h1').evaluate((h1) => getComputedStyle(h1).outlineWidth)
    await expect.poll(() => outline().catch(() => 'reloading')).toBe('7px')
    expect((await fetch(`${server.url}/_dev/data/site-secret`)).status).toBe(403)
  })
})
