import type {Logger} from 'pino'

export interface LakeSettings {
  dataDir: string
  backupDir: string
  dataset: string
  /** The public origin, such as `http://localhost:3000`. */
  siteUrl: string
  /** Published ids that writers may read and draft, but not change. */
  editorsOnly?: readonly string[]
  now: () => Date
  log: Logger
}
