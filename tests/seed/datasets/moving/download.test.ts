import {once} from 'node:events'
import {readdirSync} from 'node:fs'
import {createServer} from 'node:http'
import {expect, onTestFinished, test} from 'vitest'
import {contentOf, picture} from '../files.ts'
import {saveExport, saveFolder, useNewSite} from './exports.ts'
import {attachment, item} from './wxr.ts'

const site = useNewSite()
const [red, blue] = await Promise.all([picture('red'), picture('blue')])

/** Answers each file's name with its bytes, or as a function does. */
async function serve(files) {
  const asked = []
  const server = createServer(({url}, response) => {
    const name = url.split('/').at(-1)
    asked.push(name)
    if (typeof files[name] === 'function') files[name](response)
    else response.writeHead(files[name] ? 200 : 404).end(files[name])
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return {home: `http://127.0.0.1:${server.address().port}`, asked}
}

const showing = (home, names) =>
  names.map((name) => `<img src="${home}/wp-content/uploads/${name}">`).join('')

test('fetches each original once, tries again, and goes on where a refused run left off', async () => {
  const statuses = [503, 200]
  const files = {'a.png': (response) => response.writeHead(statuses.shift()).end(red)}
  const [{home, asked}, other] = [await serve(files), await serve({'c.png': red})]
  const content = `${showing(home, ['a-300x200.png', 'a.png', 'b.png'])}<img src="${other.home}/c.png">`
  const file = saveExport([item(1, {home, content}), attachment(9, 'a.png', {home})], {home})
  const options = {download: true, downloadsDir: saveFolder({})}

  expect((await site.bring(file, {...options, dryRun: true})).addedAssets).toBe(2)
  await expect(site.bring(file)).rejects.toThrow('there is no such file')
  expect(asked).toEqual([])
  await expect(site.bring(file, options)).rejects.toThrow(/b\.png cannot be used: HTTP 404/)
  expect(asked.splice(0).map(String).toSorted()).toEqual(['a.png', 'a.png', 'b.png'])
  expect(await contentOf(site.client)).toEqual([])

  files['b.png'] = blue
  expect((await site.bring(file, options)).addedAssets).toBe(2)
  await site.bring(file, options)
  expect([asked, other.asked]).toEqual([['b.png'], []])
  expect(readdirSync(options.downloadsDir)).toEqual(['.keep'])
})

test('takes nothing that is too large, a web page, or behind a redirect to another private host', async () => {
  const other = await serve({'secret.png': red})
  const redirect = (location) => (response) => response.writeHead(302, {location}).end()
  const {home} = await serve({
    'large.png': Buffer.alloc(50_000_001),
    'page.png': (response) => response.writeHead(200, {'content-type': 'text/html'}).end('Gone'),
    'away.png': redirect(`${other.home.replace('127.0.0.1', 'localhost')}/secret.png`),
    'loop.png': redirect('loop.png'),
    'moved.png': redirect('here.png'),
    'here.png': red,
    'small-300x200.png': blue,
  })
  const names = ['large', 'page', 'away', 'loop', 'moved', 'small-300x200'].map(
    (name) => `${name}.png`,
  )
  const file = saveExport([item(1, {home, content: showing(home, names)})], {home})
  const {report, addedAssets} = await site.bring(file, {download: true, allowMissing: true})
  expect(report).toMatch(/larger than 50 MB.*a web page.*a private address.*without end/)
  expect([addedAssets, other.asked]).toEqual([2, []])
})
