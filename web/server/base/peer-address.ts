import type {IncomingMessage} from 'node:http'

/** The visitor's IP address. Each trusted proxy adds one entry; any before those can be forged. */
export function peerAddress({socket, headers}: IncomingMessage, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : []
  const entry = forwarded[Math.max(0, forwarded.length - trustedProxies)]
  return entry?.trim() || socket.remoteAddress || 'unknown'
}
