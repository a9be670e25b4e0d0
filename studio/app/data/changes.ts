import type {QueryParams} from '@sanity/client'
import {delayWhen, of, retry, timer} from 'rxjs'
import type {SanityClient} from 'sanity'

const REOPEN_MS = 5000
/** Hosted Sanity may tell of a change before its queries can see it. */
const CATCH_UP_MS = 1200

/**
 * Emits when a document that `filter` matches has changed. It also emits on each connection, since
 * changes may have been missed before it.
 */
export const changesTo = (client: SanityClient, filter: string, params: QueryParams = {}) =>
  client
    .listen(`*[${filter}]`, params, {
      events: ['welcome', 'mutation'],
      includeResult: false,
      includeMutations: false,
      visibility: 'query',
    })
    .pipe(
      delayWhen((event) =>
        event.type === 'mutation' && event.visibility !== 'query' ? timer(CATCH_UP_MS) : of(0),
      ),
      retry({delay: REOPEN_MS}),
    )
