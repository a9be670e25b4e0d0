import type {IncomingMessage} from 'node:http'
import ipaddr from 'ipaddr.js'

/** The visitor's IP address. Each trusted proxy adds one entry; any before those can be forged. */
export function peerAddress({socket, headers}: IncomingMessage, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : []
  const entry = forwarded[Math.max(0, forwarded.length - trustedProxies)]
  return entry?.trim() || socket.remoteAddress || 'unknown'
}

/** Whom a limit counts. One household has a whole IPv6 /64. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address
  const ip = ipaddr.process(address)
  return String(ip.kind() === 'ipv6' ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`) : ip)
}
