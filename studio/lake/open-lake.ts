import type {ClientConfig} from '@sanity/client'
import {createLakeClient, sendingRequests} from './lake-client.ts'
import {openBareLake, type LakeOptions} from './open-bare-lake.ts'

export type {Role} from './accounts/roles.ts'
export type {LakeOptions}

/** The store, with clients for code on the same thread. They have full rights, and use no socket. */
export async function openLake(options: LakeOptions) {
  const lake = await openBareLake(options)
  const place = {origin: new URL(options.siteUrl).origin, dataset: options.dataset}
  // In this process no request can hang on a network, and a timer for each is not free.
  const clientsOf = (fetch: (request: Request) => Promise<Response>) => (config?: ClientConfig) =>
    createLakeClient({...place, send: sendingRequests(fetch)}, {timeout: 0, ...config})
  return {
    ...lake,
    createClient: clientsOf(lake.fetchAsSite),
    createOwnerClient: clientsOf(lake.fetchAsOwner),
  }
}
