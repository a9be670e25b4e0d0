import {homedir} from 'node:os'
import {resolve} from 'node:path'
import {z} from 'zod'
import {isEmail} from '../../../schemas/forms/rules.ts'
import {SUBMIT_PATH} from '../../../schemas/forms/spec.ts'
import {isLoopback} from '../../../schemas/rules/hosts.ts'

const wholeNumber = (max: number, message: string, min = 0) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max, message)
    .transform(Number)

const origin = z
  .string()
  .refine((text) => {
    const url = URL.parse(text)
    return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
  }, 'must be an http or https address with no path, such as https://www.example.com')
  .transform((text) => new URL(text).origin)

const address = (protocol: RegExp, message: string) =>
  z.string().refine((text) => {
    const url = URL.parse(text)
    return url && protocol.test(url.protocol) && url.hostname
  }, message)

const sender = z
  .string()
  .transform((text) => {
    const [, name = '', mailbox = text] = /^"?(.*?)"?\s*<(.+)>$/.exec(text) ?? []
    return {name, address: mailbox}
  })
  .refine((parsed) => isEmail(parsed.address), 'must be like "Name <hello@example.com>"')

/** No shell has expanded a `~` that comes from a file. */
const folderAt = (path: string) => resolve(path.replace(/^~(?=$|[\\/])/, homedir))

/** These may hold a password, so a message never repeats them. */
const SECRETS = new Set([
  'SITE_SECRET',
  'SANITY_TOKEN',
  'SMTP_URL',
  'FORMS_BACKEND_KEY',
  'LEAD_WEBHOOK_URL',
])

const variables = z.object({
  PORT: wholeNumber(65_535, 'must be a port number from 0 to 65535').default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name')
    .default('127.0.0.1'),
  SITE_URL: origin.optional(),
  DATA_DIR: z.string().default('./data'),
  BACKUP_DIR: z.string().optional(),
  STORE_DEADLINE_MS: wholeNumber(
    600_000,
    'must be a number of milliseconds from 100 to 600000',
    100,
  ).optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => text.replace(/^true$/i, '1').replace(/^false$/i, '0'))
    .pipe(wholeNumber(9, 'must be true, false or the number of proxies in front of the server'))
    .default(0),
  SANITY_PROJECT_ID: z
    .string()
    .regex(/^[a-z0-9][a-z0-9-]*$/, 'must be lower-case letters and digits, such as ab12cd34')
    .optional(),
  SANITY_API_HOST: z
    .string()
    .refine(
      (text) => /^https?:\/\/[^?#@]+$/.test(text) && URL.canParse(text),
      'must be an http or https address',
    )
    .transform((text) => new URL(text).href.replace(/\/+$/, ''))
    .optional(),
  SANITY_TOKEN: z
    .string()
    .regex(/^[\w.~+/=-]+$/, 'must be an API token, with no spaces or quotes')
    .optional(),
  SANITY_DATASET: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'must be lower-case letters, digits, _ and -')
    .default('blog'),
  SANITY_API_VERSION: z.iso.date('must be a date such as 2025-04-15').default('2025-04-15'),
  SITE_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
  SMTP_URL: address(
    /^smtps?:$/,
    'must be like smtp://user:password@host:587?requireTLS=true',
  ).optional(),
  MAIL_FROM: sender.optional(),
  FORMS_BACKEND_URL: address(/^https?:$/, "must be a Supabase project's address").optional(),
  FORMS_BACKEND_KEY: z
    .string()
    .regex(/^[\w.-]+$/, "must be the project's key")
    .optional(),
  LEAD_WEBHOOK_URL: address(/^https?:$/, 'must be an http or https address').optional(),
  CALENDARS_ALLOW_PRIVATE: z.stringbool('must be true or false').default(false),
  GA_MEASUREMENT_ID: z
    .string()
    .regex(/^G-[A-Z0-9]+$/, 'must be like G-ABC123XYZ')
    .optional(),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .default('info'),
})

function smtpOf(url: string, from: z.output<typeof sender> | undefined, siteUrl?: string) {
  const {protocol, password, hostname, searchParams} = new URL(url)
  const siteHost = URL.parse(siteUrl ?? '')?.hostname ?? ''
  const demandsTls =
    protocol === 'smtps:' || ['requireTLS', 'secure'].some((name) => searchParams.has(name, 'true'))
  return {
    url,
    from,
    /** The name for EHLO. Relays refuse one that is not a domain. */
    greeting: /\.[a-z][^.]*$/.test(siteHost) ? siteHost : undefined,
    /** A server that offers no STARTTLS would be sent the password in clear. */
    mayExposePassword: Boolean(password) && !demandsTls && !isLoopback(hostname),
  }
}

export type Config = ReturnType<typeof readConfig>
export type HostedConfig = NonNullable<Config['hosted']>

/** Parses the environment once. An empty variable counts as unset; a bad one is named. */
export function readConfig(environment: Record<string, string | undefined>) {
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  )
  const {data, error} = variables.safeParse(given)
  if (error) {
    const lines = error.issues.map(({path: [name = ''], message}) => {
      const seen = SECRETS.has(String(name)) ? '' : `, but it is "${given[String(name)]}"`
      return `${String(name)} ${message}${seen}.`
    })
    throw new Error(lines.join('\n'))
  }
  const {FORMS_BACKEND_URL: backendUrl, FORMS_BACKEND_KEY: key} = data
  if (Boolean(backendUrl) !== Boolean(key)) {
    throw new Error('FORMS_BACKEND_URL and FORMS_BACKEND_KEY must be set together.')
  }
  const {SANITY_PROJECT_ID: projectId, SANITY_API_HOST: apiHost, SANITY_TOKEN: token} = data
  if (apiHost && !projectId) throw new Error('SANITY_API_HOST needs SANITY_PROJECT_ID as well.')
  const {STORE_DEADLINE_MS: ms} = data
  const functionUrl = backendUrl?.replace(new RegExp(`(${SUBMIT_PATH})?/*$`), SUBMIT_PATH)
  return {
    port: data.PORT,
    host: data.HOST,
    /** With PORT=0 the port is known only once the server listens. */
    siteUrlFor: (port: number) => data.SITE_URL ?? `http://localhost:${port}`,
    dataDir: folderAt(data.DATA_DIR),
    backupDir: folderAt(data.BACKUP_DIR ?? `${data.DATA_DIR}/backups`),
    deadlines: ms ? {visitorQueryMs: ms, staffQueryMs: ms, transactionMs: ms} : undefined,
    trustedProxies: data.TRUST_PROXY,
    dataset: data.SANITY_DATASET,
    apiVersion: data.SANITY_API_VERSION,
    /** Set when content is kept by hosted Sanity, and not by the embedded store. */
    hosted: projectId
      ? {
          projectId,
          apiHost,
          token,
          dataset: data.SANITY_DATASET,
          apiVersion: data.SANITY_API_VERSION,
        }
      : undefined,
    siteSecret: data.SITE_SECRET,
    smtp: data.SMTP_URL ? smtpOf(data.SMTP_URL, data.MAIL_FROM, data.SITE_URL) : undefined,
    formsBackend: functionUrl && key ? {url: functionUrl, key} : undefined,
    leadWebhookUrl: data.LEAD_WEBHOOK_URL,
    calendars: {allowsPrivate: data.CALENDARS_ALLOW_PRIVATE},
    analyticsId: data.GA_MEASUREMENT_ID,
    logLevel: data.LOG_LEVEL,
  }
}
