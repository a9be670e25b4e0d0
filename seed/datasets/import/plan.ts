import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import type {Model} from '../../../schemas/model/model.ts'
import type {Routing} from '../../../schemas/model/routing.ts'
import type {Problem} from '../files/problems.ts'
import type {Asset} from './list-assets.ts'
import type {Entry, ReadOptions} from './read-file.ts'

export interface ImportOptions extends ReadOptions {
  replace?: boolean
  /** Import in spite of references to nothing, and of assets that cannot be had. */
  allowMissing?: boolean
  /** Another folder that assets may be in. */
  assetsFrom?: string
  /** Fetch an old site's pictures and files from it. */
  download?: boolean
  /** Where those wait until an import finishes, so that the next run need not fetch them again. */
  downloadsDir?: string
  dryRun?: boolean
  /** Shorten no list in the summary. */
  all?: boolean
}

export interface Remark {
  heading: string
  items: string[]
}

export type AssetIds = Map<Asset, string | undefined>

/** What moving an old site in takes, besides its documents and assets. */
export interface Move {
  /** As they will be afterwards. */
  routing: Routing
  settings: StoredDocument[]
  kept: number
  remarks: Remark[]
  prepareSite: () => Promise<void>
  finish: (assetIds: AssetIds) => Promise<void>
}

/** What an import will write. */
export interface Plan {
  model: Model
  documents: Entry[]
  books: Entry[]
  writes: Entry[]
  skipped: string[]
  missing: Problem[]
  /** By id, the type of each document in question that exists. */
  stored: Map<string, string>
  /** The same when a run that was cut off is finished. */
  revisionPrefix: string
  regrouped: Map<string, string[]>
  adoptsImage: (document: StoredDocument) => boolean
  assets: {
    byName: Map<string, Asset>
    present: Asset[]
    uploads: Asset[]
    fields: unknown
    paths: Map<Asset, string>
    nameOf: (asset: Asset) => string
  }
  move?: Move
}
