import {createClient, type ClientConfig, type SanityClient} from '@sanity/client'
import type {HostedConfig} from '../../base/config.ts'
import {createTransport} from './transport.ts'

/** Never through Sanity's CDN: it can lag a publish by a minute, and the site has its own cache. */
export function createHostedClient(
  {apiHost, ...project}: HostedConfig,
  config: ClientConfig = {},
  onStatus?: (status: number) => void,
): SanityClient {
  const send = createTransport()
  const transport: typeof send = async (url, init) => {
    const response = await send(url, init)
    onStatus?.(response.status)
    return response
  }
  return createClient({
    ...project,
    ...(apiHost && {apiHost, useProjectHostname: false}),
    ...config,
    useCdn: false,
    resolveFetch: () => transport,
  })
}
