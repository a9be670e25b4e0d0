import type {HostedConfig} from '../../base/config.ts'

const TIMEOUT_MS = 10_000

/** Where Sanity's own URL builder would look, so that site and Studio agree. */
export const assetsUrlOf = ({apiHost = 'https://api.sanity.io'}: Pick<HostedConfig, 'apiHost'>) =>
  apiHost.replace(/^https:\/\/api\./, 'https://cdn.')

/** Throws on a failure that may pass, or a social image would be kept without its picture. */
export async function fetchAsset(url: string) {
  const response = await fetch(url, {signal: AbortSignal.timeout(TIMEOUT_MS)})
  if (response.status < 429) return response
  throw new Error(`${url} answered ${response.status}.`)
}
