import type {Scratch} from '../files/scratch.ts'
import type {ImportOptions} from '../import/plan.ts'
import type {Report} from './report.ts'

export interface Job extends ImportOptions {
  file: string
  scratch: Scratch
  report: Report
}
