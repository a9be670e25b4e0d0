import {join} from 'node:path'

/** What a hosted process that nobody uses asks in 30 days. `product` holds the data, and is stopped. */
export async function idleRequestsAMonth(product, token, hours) {
  const output = await product.start({
    NODE_OPTIONS: `--import=${import.meta.resolve('./idle-sanity.ts')}`,
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: 'http://127.0.0.1:54323/lake',
    SANITY_TOKEN: token,
    STAND_IN_DATA: join(product.folder, 'data'),
    IDLE_HOURS: String(hours),
  })
  process.kill(product.pid(), 'SIGUSR2')
  if ((await product.ended()) !== 0) throw new Error(output.stderr)
  return (Number(/Requests: (\d+)/.exec(output.stdout)[1]) * 30 * 24) / hours
}
