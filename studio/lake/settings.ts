import type {Logger} from 'pino'
import type {Deadlines} from './limits.ts'

export interface LakeSettings {
  dataDir: string
  backupDir: string
  dataset: string
  /** The public origin, such as `http://localhost:3000`. */
  siteUrl: string
  /** Published ids that writers may read and draft, but not change. */
  editorsOnly?: readonly string[]
  deadlines: Deadlines
  now: () => Date
  log: Logger
}
