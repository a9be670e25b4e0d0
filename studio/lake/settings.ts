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
  /** Keeps long fields compressed in memory, for a command that writes much and reads little. */
  savesMemory?: boolean
  deadlines: Deadlines
  now: () => Date
  log: Logger
}
