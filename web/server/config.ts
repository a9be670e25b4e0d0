import {resolve} from 'node:path'
import {z} from 'zod'

const wholeNumber = (max: number, message: string) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) <= max, message)
    .transform(Number)

const origin = z
  .string()
  .refine((text) => {
    const url = URL.parse(text)
    return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
  }, 'must be an http or https address with no path, such as https://www.example.com')
  .transform((text) => new URL(text).origin)

const variables = z.object({
  PORT: wholeNumber(65_535, 'must be a port number from 0 to 65535').default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name')
    .default('127.0.0.1'),
  SITE_URL: origin.optional(),
  DATA_DIR: z.string().default('./data'),
  TRUST_PROXY: z
    .string()
    .transform((text) => text.replace(/^true$/i, '1').replace(/^false$/i, '0'))
    .pipe(wholeNumber(9, 'must be true, false or the number of proxies in front of the server'))
    .default(0),
  SANITY_DATASET: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'must be lower-case letters, digits, _ and -')
    .default('blog'),
  SANITY_API_VERSION: z.iso.date('must be a date such as 2025-04-15').default('2025-04-15'),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
})

export type Config = ReturnType<typeof readConfig>

/** Parses the environment once. An empty variable counts as unset; a bad one is named. */
export function readConfig(environment: Record<string, string | undefined>) {
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  )
  const {data, error} = variables.safeParse(given)
  if (error) {
    const lines = error.issues.map(({path: [name = ''], message}) => {
      return `${String(name)} ${message}, but it is "${given[String(name)]}".`
    })
    throw new Error(lines.join('\n'))
  }
  return {
    port: data.PORT,
    host: data.HOST,
    /** With PORT=0 the port is known only once the server listens. */
    siteUrlFor: (port: number) => data.SITE_URL ?? `http://localhost:${port}`,
    dataDir: resolve(data.DATA_DIR),
    trustedProxies: data.TRUST_PROXY,
    dataset: data.SANITY_DATASET,
    apiVersion: data.SANITY_API_VERSION,
    logLevel: data.LOG_LEVEL,
  }
}
