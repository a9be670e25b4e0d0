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
  await product.copySeededData().start()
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
