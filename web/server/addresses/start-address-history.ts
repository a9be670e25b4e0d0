import {isPublicId} from '../../../schemas/rules/ids.ts'
import type {JobOptions} from '../base/store.ts'
import {holdingsOf, holdingsSince, record, type Reading} from './record-addresses.ts'

const RETRY_MS = 30_000
/** For clocks that differ, and for queries that lag. */
const OVERLAP_MS = 5 * 60_000

/**
 * Writes down each address as it goes live, whoever publishes. So when a document moves, its old
 * address already leads to it, and nothing has to happen at that moment.
 */
export async function startAddressHistory({model, client, now, log}: JobOptions) {
  let writing = Promise.resolve()
  let retry: ReturnType<typeof setTimeout> | undefined
  let since: string | undefined

  function failed(error: unknown) {
    log.error(`Addresses could not be recorded, and will be tried again: ${String(error)}`)
    since = undefined
    clearTimeout(retry)
    retry = setTimeout(catchUp, RETRY_MS).unref()
  }

  /** Reads at once, before the next write can move the document again, and records in turn. */
  function keep(reading: Promise<Reading>) {
    writing = Promise.all([reading, writing])
      .then(([read]) => record(client, read))
      .catch(failed)
  }

  function catchUp() {
    keep(holdingsSince(client, model, since))
    since = new Date(now().getTime() - OVERLAP_MS).toISOString()
  }

  catchUp()
  await writing
  return {
    documentsChanged(ids: readonly string[]) {
      const published = ids.filter(isPublicId)
      if (published.length > 0) keep(holdingsOf(client, published, model))
    },
    anythingChanged: catchUp,
    settled: () => writing,
    async stop() {
      await writing
      clearTimeout(retry)
    },
  }
}
