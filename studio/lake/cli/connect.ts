import {setTimeout as sleep} from 'node:timers/promises'
import type {SanityClient} from '@sanity/client'
import type {LakeOptions} from '../open-lake.ts'
import {DataDirInUseError} from '../storage/owner-lock.ts'
import {readServerFile} from '../storage/server-file.ts'

const WAIT_MS = 10_000

export interface LakeConnection {
  client: SanityClient
  close(): Promise<void>
}

/**
 * Opens the store, or else reaches the server that holds it. The lock decides which, so the
 * token in a file that a killed server left behind is never sent to whatever has its port now.
 */
export async function connectToLake(options: LakeOptions): Promise<LakeConnection> {
  // Loaded here, so that `start` does not wait for them before it starts the store's thread.
  const {openLake} = await import('../open-lake.ts')
  const {createLakeClient, sendingRequests} = await import('../lake-client.ts')
  const giveUpAt = performance.now() + WAIT_MS
  for (;;) {
    try {
      const lake = await openLake(options)
      return {client: lake.createOwnerClient(), close: () => lake.close()}
    } catch (error) {
      if (!(error instanceof DataDirInUseError) || performance.now() > giveUpAt) throw error
    }
    const server = readServerFile(options.dataDir)
    if (server) {
      const target = {
        origin: new URL(server.url).origin,
        dataset: options.dataset,
        send: sendingRequests(fetch),
      }
      return {
        client: createLakeClient(target, {token: server.token}),
        close: () => Promise.resolve(),
      }
    }
    // The holder is another command, or a server that is not listening yet.
    await sleep(100)
  }
}
