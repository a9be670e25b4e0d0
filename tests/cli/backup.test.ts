import {copyFileSync, mkdirSync} from 'node:fs'
import {join} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {timeInName} from '../../studio/lake/backup/contents.ts'
import {installProduct} from '../support/product.ts'

test('a backup of the running site brings a deleted page back, and the audit gives its age', async () => {
  const product = installProduct({BACKUP_DIR: 'daily'})
  onTestFinished(() => product.remove())
  await product.copySeededData().start()
  expect((await product.run(['backup', 'site.tar.gz'])).stdout).toMatch(/^Backed up \d+ files/)
  await (await product.client()).delete('page-sla')
  expect(await product.run(['restore', 'site.tar.gz'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stop the server'),
  })

  await product.stop()
  expect((await product.run(['restore', 'site.tar.gz'])).stdout).toContain('data/replaced-')
  const name = `pagewright-${timeInName(new Date(Date.now() - 3.5 * 3_600_000))}.tar.gz`
  mkdirSync(join(product.folder, 'daily'), {recursive: true})
  copyFileSync(join(product.folder, 'site.tar.gz'), join(product.folder, 'daily', name))
  await product.start()
  expect((await fetch(`${product.url}/sla`)).status).toBe(200)
  expect((await product.run(['audit'])).stdout).toContain(
    '[x] Daily backup: The latest is 3 hours old.',
  )
})
