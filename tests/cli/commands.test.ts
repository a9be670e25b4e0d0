import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {afterEach, beforeEach, expect, test} from 'vitest'
import {installProduct} from '../support/product.ts'

let product
beforeEach(() => void (product = installProduct()))
afterEach(() => product.remove())

test.each(['start', 'seed', 'user', 'user add', 'token add'])('%s has --help', async (command) => {
  const {code, stdout} = await product.run([...command.split(' '), '--help'])
  expect([code, stdout.includes(`Usage: pagewright ${command}`)]).toEqual([0, true])
})

test('an unknown command fails', async () => {
  expect(await product.run(['launch'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("unknown command 'launch'"),
  })
})

test('a bad variable stops the start and is named, also from .env', async () => {
  writeFileSync(join(product.folder, '.env'), 'SITE_URL=example.com\n')
  expect(await product.run(['start'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('SITE_URL must be'),
  })
})

test('a second server on the same port or the same data says what is in the way', async () => {
  await product.start()
  expect(await product.run(['start'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is already in use'),
  })
  const sameData = await product.run(['start'], {env: {PORT: '0'}})
  expect(sameData).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(join(product.folder, 'data')),
  })
  expect((await fetch(`${product.url}/healthz`)).status).toBe(200)
})

test('seed works with the server stopped, running and killed', async () => {
  expect((await product.run(['seed'])).stdout).toMatch(/^Created: \d+/)
  expect((await product.start()).stdout).not.toContain('Seeded')
  await (await product.client('editor')).delete('page-sla')

  expect((await product.run(['seed'])).stdout).toContain(
    '(--restore-deleted brings them back): 1\n  /sla',
  )
  expect((await fetch(`${product.url}/sla`)).status).toBe(404)
  await product.run(['seed', '--restore-deleted'])
  expect((await fetch(`${product.url}/sla`)).status).toBe(200)

  await product.stop('SIGKILL')
  expect(await product.run(['seed'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Kept/),
  })
})

test('without a token, nothing but assets can be read from the store', async () => {
  await product.copySeededData().start()
  expect((await fetch(`${product.url}/lake/v2025-04-15/data/query/blog?query=*`)).status).toBe(401)
  const picture = /src="(\/lake\/images[^"]+)"/.exec(await (await fetch(product.url)).text())[1]
  expect((await fetch(product.url + picture.replaceAll('&amp;', '&'))).status).toBe(200)
})

test('built files are cached for good, and a missing one is not', async () => {
  await product.copySeededData().start()
  const script = /src="(\/_assets\/[^"]+)"/.exec(await (await fetch(product.url)).text())[1]
  const answerTo = async (path) => {
    const {status, headers} = await fetch(product.url + path)
    return [status, headers.get('cache-control')]
  }
  expect(await answerTo(script)).toEqual([200, 'public, max-age=31536000, immutable'])
  expect(await answerTo('/_assets/main-00000000.js')).toEqual([404, 'no-store'])
  expect(await answerTo('/_assets/..%2Fserver%2Fcli.js')).toEqual([404, 'no-store'])
})

test('a cached page comes as it first did, answers 304, and gives way to a publish', async () => {
  await product.copySeededData().start()
  const get = async (headers = {}) => {
    const response = await fetch(`${product.url}/sla`, {headers})
    const {date: _date, ...own} = Object.fromEntries(response.headers)
    return {status: response.status, headers: own, html: await response.text()}
  }
  const first = await get()
  expect(await get()).toEqual(first)
  const known = {'if-none-match': first.headers.etag}
  expect((await get(known)).status).toBe(304)
  await (await product.client()).delete('page-sla')
  expect((await get(known)).status).toBe(404)
})
