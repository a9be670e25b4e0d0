import {once} from 'node:events'
import {Agent, request} from 'node:http'
import {text} from 'node:stream/consumers'
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest'
import {installProduct} from '../support/product.ts'

const product = installProduct()
let authorization
beforeAll(async () => {
  await product.copySeededData().start()
  authorization = `Bearer ${(await product.client()).config().token}`
})
afterAll(() => product.remove())

test.each(['/functions/v1/submit-form', '/lake/v1/data/query/blog'])(
  'after too large a body for %s, the connection answers its next request',
  async (path) => {
    const agent = new Agent({keepAlive: true, maxSockets: 1})
    onTestFinished(() => agent.destroy())
    async function post(body) {
      const headers = {authorization, 'transfer-encoding': 'chunked'}
      const sent = request(product.url + path, {method: 'POST', agent, headers}).end(body)
      const [reply] = await once(sent, 'response')
      await text(reply)
      return reply.statusCode
    }
    expect([await post(' '.repeat(1e6)), await post('{}')]).toEqual([413, 400])
  },
)
