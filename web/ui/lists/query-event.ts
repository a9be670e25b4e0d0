/** Announced on `window` when a list has changed the address's query. */
export const QUERY_EVENT = 'pagewright:query'
