import type {Logger} from 'pino'

export interface LakeSettings {
  dataDir: string
  dataset: string
  /** The public origin, such as `http://localhost:3000`. */
  siteUrl: string
  now: () => Date
  log: Logger
}
