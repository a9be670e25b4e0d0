import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {installProduct} from '../support/product.ts'

function install() {
  const product = installProduct()
  onTestFinished(() => product.remove())
  return product
}

test('import, validate and export work with the server stopped and running', async () => {
  const product = install()
  const save = (text) => writeFileSync(join(product.folder, 'blog.json'), text)
  const post = (current) =>
    `[{"_type": "post", "title": "Hello", "slug": {"current": "${current}"}}]`

  save('[\n{"_type": "post"},\n{"_id": "a"}]')
  expect(await product.run(['import', 'blog.json'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing was written.\n  Line 3: "a" has no _type.'),
  })
  save(post('first'))
  expect((await product.run(['import', 'blog.json'])).stdout).toMatch(/^Created: 1\n {2}post \(1\)/)

  await product.start()
  save(post('Second'))
  await product.run(['import', 'blog.json'])
  expect((await fetch(`${product.url}/blog/second`)).status).toBe(200)
  expect(await product.run(['validate'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('like this: second'),
  })
  expect(await product.run(['export', 'site.tar.gz'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /^Documents: 4\n {2}pagewright.addresses \(2\)\n {2}post \(2\)\n/,
    ),
  })
})

test('doctor passes a new site, and names each bad variable', async () => {
  const product = install()
  expect(await product.run(['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok +Store: .* is empty/),
  })
  expect(await product.run(['doctor'], {env: {PORT: 'x', SMTP_URL: 'mail'}})).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^failed +Configuration: PORT .*\nfailed +Configuration: SMTP_URL /,
    ),
  })
})
