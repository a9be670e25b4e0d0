import {createClient, type ClientConfig, type SanityClient} from '@sanity/client'
import type {HostedConfig} from '../../base/config.ts'
import {createTransport} from './transport.ts'

/** Never through Sanity's CDN: it can lag a publish by a minute, and the site has its own cache. */
export function createHostedClient(
  {apiHost, ...project}: HostedConfig,
  config: ClientConfig = {},
): SanityClient {
  const transport = createTransport()
  return createClient({
    ...project,
    ...(apiHost && {apiHost, useProjectHostname: false}),
    ...config,
    useCdn: false,
    resolveFetch: () => transport,
  })
}
