import {idleRequestsAMonth} from './support/idle-requests.ts'
import {startSite} from './support/site.ts'

export default async function ({report, cleanUp}) {
  const {product, client} = await startSite(cleanUp)
  await product.stop()
  const requests = await idleRequestsAMonth(product, client.config().token, 7 * 24)
  report('Requests a month when idle, from seven simulated days', requests, '', {atMost: 15_000})
}
