import {createClient, type ClientConfig, type SanityClient} from '@sanity/client'
import {PROJECT_ID} from './assets/asset-names.ts'

export type Send = ReturnType<NonNullable<ClientConfig['resolveFetch']>>

export const sendingRequests =
  (send: (request: Request) => Promise<Response>): Send =>
  (url, init) => {
    // Node asks for `duplex` whenever the body is a stream, as an upload may be.
    const options = {...init, duplex: 'half'}
    return send(new Request(url, options))
  }

/** The real client, with `send` in place of its own networking. */
export function createLakeClient(
  {origin, dataset, send}: {origin: string; dataset: string; send: Send},
  config: ClientConfig = {},
): SanityClient {
  return createClient({
    apiVersion: '2025-04-15',
    ...config,
    projectId: PROJECT_ID,
    dataset,
    apiHost: `${origin}/lake`,
    useProjectHostname: false,
    useCdn: false,
    resolveFetch: () => send,
  })
}
