import {once} from 'node:events'
import {expect, onTestFinished, test} from 'vitest'
import {WebSocket} from 'ws'
import {installProduct} from '../support/product.ts'

async function startToCrash(script) {
  const product = installProduct().copySeededData()
  onTestFinished(() => product.remove())
  const output = await product.start({
    NODE_OPTIONS: `--import=${import.meta.resolve('./crash-on-signal.ts')}`,
    THREAD_TO_CRASH: script,
  })
  return {product, output, crash: () => process.kill(product.pid(), 'SIGUSR2')}
}

test("when the store's thread crashes, the process says so and ends, with its writes kept", async () => {
  const {product, output, crash} = await startToCrash('store-thread.js')
  const client = await product.client()
  const headers = {authorization: `Bearer ${client.config().token}`}
  const socket = new WebSocket(`${product.url}/lake/streams`, {headers})
  await once(socket, 'open')
  await client.patch('page-about').set({'seo.title': 'Last words'}).setIfMissing({seo: {}}).commit()

  crash()
  await once(socket, 'close')
  expect(await product.ended()).toBe(1)
  expect(output.stderr).toContain('pagewright: The store stopped: A fault in the thread')
  await product.start()
  expect(await product.textAt('/about')).toContain('Last words')
})

test('when the thread for files crashes, that is logged, and the next file starts another', async () => {
  const {product, output, crash} = await startToCrash('files-thread.js')
  expect(await product.textAt('/about.md')).toMatch(/^# /m)
  crash()
  await expect.poll(() => output.stderr).toContain('A fault in the thread')
  expect(await product.textAt('/terms.pdf')).toMatch(/^%PDF/)
})
