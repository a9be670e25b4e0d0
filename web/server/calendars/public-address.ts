import ipaddr from 'ipaddr.js'

const GLOBAL_V6 = ipaddr.parseCIDR('2000::/3')

/** True only for an IP address on the open internet. One that wraps an IPv4 address is not. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false
  const parsed = ipaddr.parse(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_V6))
}
