import type {SanityClient} from '@sanity/client'
import {z} from 'zod'
import {privateFilePath} from '../../../../schemas/forms/private-files.ts'
import type {PrivateFiles} from '../../base/store.ts'

const added = z.object({id: z.string(), size: z.number(), sha256: z.string()})

/** `send` reaches the store with full rights. The client itself would hold a body whole. */
export function privateFilesOf(
  client: SanityClient,
  send: (request: Request) => Promise<Response>,
): PrivateFiles {
  async function ask(id: string | undefined, init: RequestInit) {
    const url = client.getUrl(privateFilePath(client.config().dataset, id))
    // Node asks for `duplex` whenever the body is a stream.
    const streaming = {...init, duplex: 'half'}
    const response = await send(new Request(url, streaming))
    if (response.ok || [404, 416].includes(response.status)) return response
    throw new Error(`The store answered ${response.status}: ${await response.text()}`)
  }
  return {
    add: async (body) => added.parse(await (await ask(undefined, {method: 'POST', body})).json()),
    async read(id, {method, range}) {
      const response = await ask(id, {method, headers: range ? {range} : {}})
      return response.status === 404 ? undefined : response
    },
    async release(id) {
      await ask(id, {method: 'DELETE'})
    },
  }
}
