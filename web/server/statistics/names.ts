// Anyone can send anything here. These make names of it that are short, and are nobody's in particular.
import {SERVER_ROUTES} from '../../../schemas/rules/paths.ts'
import {DIRECT, OTHER} from '../../../schemas/statistics/tally.ts'
import {LONGEST_NAME} from '../../../schemas/statistics/beacon.ts'

const LONGEST_PATH = 200

/** What may be a mail address, or would upset a terminal. */
const UNSAFE = /@|%40|\p{C}/u

export type Source = Partial<Record<string, string>>

export function nameOf(text: string | undefined) {
  const name = text?.trim().toLowerCase().slice(0, LONGEST_NAME)
  return name && UNSAFE.test(name) ? OTHER : name
}

/** The campaign's own word for it, or else the host of the referring site. */
export function sourceOf({utm_source: named, referrer = ''}: Source) {
  const host = URL.parse(referrer)?.hostname.replace(/^www\./, '')
  return nameOf(named) || nameOf(host) || DIRECT
}

/** An address that gave 404. Those under the server's own routes may hold a token, and are left out. */
export function missingNameOf(path: string) {
  if (SERVER_ROUTES.includes(path.split('/')[1] ?? '') || path.includes('/my/')) return undefined
  return path.length > LONGEST_PATH || UNSAFE.test(path) ? OTHER : path
}
