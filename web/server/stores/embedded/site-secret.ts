import {randomBytes} from 'node:crypto'
import {existsSync, readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

/** The secret for a site that was given none: made on the first start, and kept with its data. */
export function storedSecret(dataDir: string): string {
  const path = join(dataDir, 'site-secret')
  const stored = existsSync(path) && readFileSync(path, 'utf8').trim()
  if (stored) return stored
  const secret = randomBytes(32).toString('hex')
  writeFileSync(path, secret, {mode: 0o600, flush: true})
  return secret
}
