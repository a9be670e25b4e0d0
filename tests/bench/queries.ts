import {setTimeout as sleep} from 'node:timers/promises'
import {installProduct} from '../support/product.ts'
import {startGateway} from '../support/sanity-gateway.ts'
import {COMMON_PATHS, startSite} from './support/site.ts'

/** Longer than a hosted process takes to hear of a write, or to check a stream that has opened. */
const SETTLE_MS = 3000

// A process in hosted mode reads another's embedded store, through a gateway that counts.
export default async function ({report, cleanUp}) {
  const store = await startSite(cleanUp)
  await store.client.create({_type: 'redirect', from: '/about-us', to: {href: '/about'}})
  const {token} = store.client.config()
  const gateway = await startGateway(store.product, token)
  cleanUp(gateway.stop)
  const hosted = installProduct({
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: gateway.url,
    SANITY_TOKEN: token,
    NODE_EXTRA_CA_CERTS: gateway.certificate,
  })
  cleanUp(() => hosted.remove())
  await hosted.start()
  await sleep(SETTLE_MS)

  async function costOf(work) {
    const before = gateway.requests()
    await work()
    return gateway.requests() - before
  }
  async function render(path, status) {
    const reply = await fetch(hosted.url + path, {redirect: 'manual'})
    if (reply.status !== status) throw new Error(`${path} gave ${reply.status}.`)
    if (reply.headers.get('cache-status') === 'Pagewright; hit')
      throw new Error(`${path} was cached.`)
  }

  for (const path of COMMON_PATHS) {
    const cost = await costOf(async () => {
      await store.outdate(path)
      await sleep(SETTLE_MS)
      await render(path, 200)
    })
    report(`A publish, then ${path}`, cost, 'queries', {atMost: 4})
  }
  const unread = await costOf(() => render('/terms', 200))
  report('A page that nobody has asked for yet', unread, 'queries', {atMost: 4})
  const unknown = await costOf(() => render('/no/such/page', 404))
  report('An unknown address', unknown, 'queries', {atMost: 0})
  report('A redirect', await costOf(() => render('/about-us', 301)), 'queries', {atMost: 0})
}
