import {cpSync, readFileSync} from 'node:fs'
import {join} from 'node:path'

export const PASSWORD = 'correct horse battery staple'

/** The staff of the seeded fixture, by role. Each has a password, a login and a token. */
export const STAFF_NAMES = {
  administrator: 'Ada',
  editor: 'Ed',
  writer: 'Wren',
  contributor: 'Cleo',
  viewer: 'Vic',
}

/** Long enough that no busy machine trips them. The tests of the deadlines bring their own. */
export const DEADLINE_MS = 60_000
export const PATIENT = {
  visitorQueryMs: DEADLINE_MS,
  staffQueryMs: DEADLINE_MS,
  transactionMs: DEADLINE_MS,
}

/** Fills a data folder with the sample site and its staff, as `seed-once.ts` left them. */
export const copySeededData = (dataDir) =>
  cpSync(join(process.env.SEEDED_FIXTURE, 'data'), dataDir, {recursive: true})

export const accountOf = (role) =>
  JSON.parse(readFileSync(join(process.env.SEEDED_FIXTURE, 'accounts.json'), 'utf8'))[role]
