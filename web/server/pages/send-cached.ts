import type {IncomingMessage, ServerResponse} from 'node:http'
import {HIT, type PageCache, type Trace} from '../base/page-cache.ts'

/**
 * Sends a fresh cached page before any routing, which would cost as much again as sending it.
 * Returns false for every other request. An address with a query may be a redirect, so it is routed.
 */
export function sendCached(
  cache: PageCache<Trace>,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const {method, url = '', headers: asked} = request
  const reply = method === 'GET' && url[0] === '/' && !url.includes('?') && cache.fresh(url)
  if (!reply) return false
  const {status, headers, body} = reply.answer(
    asked['if-none-match'],
    asked['accept-encoding'],
    HIT,
  )
  response.writeHead(status, headers).end(body)
  return true
}
