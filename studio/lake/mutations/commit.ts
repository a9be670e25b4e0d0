import type {Effects} from '../history/effects.ts'
import type {Change, Stamp} from './transaction.ts'

export interface Commit extends Stamp {
  changes: readonly (Change & {effects: Effects; json: string | undefined})[]
}
