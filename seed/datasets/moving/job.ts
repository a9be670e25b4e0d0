import type {Scratch} from '../files/scratch.ts'
import type {ReadOptions} from '../import/read-file.ts'
import type {Report} from './report.ts'

export interface MoveOptions extends ReadOptions {
  replace?: boolean
  /** Import in spite of references to nothing, and of assets that cannot be had. */
  allowMissing?: boolean
  /** Another folder that assets may be in. */
  assetsFrom?: string
  /** Fetch an old site's pictures and files from it. */
  download?: boolean
  dryRun?: boolean
}

export interface Job extends MoveOptions {
  file: string
  scratch: Scratch
  report: Report
}
