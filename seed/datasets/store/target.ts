import type {SanityClient} from '@sanity/client'

interface Init {
  method?: string
  body?: Uint8Array<ArrayBuffer>
  headers?: Record<string, string>
  signal?: AbortSignal
}

export const isEmbedded = (client: SanityClient) => client.config().projectId === 'local'

/**
 * The client's own transport, for replies that are streamed or are not JSON. With no server
 * running, it is the only way to the embedded store.
 */
export function fetchThrough(client: SanityClient, url: string, init: Init = {}) {
  const send = client.config().resolveFetch?.() ?? fetch
  return send(url, init)
}

export function withToken(client: SanityClient): Init {
  const {token} = client.config()
  return token ? {headers: {authorization: `Bearer ${token}`}} : {}
}
