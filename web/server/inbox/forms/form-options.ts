import type {Context} from 'hono'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import type {SiteAssets} from '../../render/built-assets.ts'
import type {SiteModel} from '../../render/site-model.ts'
import type {InboxOptions} from '../records/inbox.ts'
import type {ForwardOptions} from './forward-lead.ts'

export interface FormOptions extends ContentOptions, InboxOptions, ForwardOptions {
  model: SiteModel
  assets: SiteAssets
  addressOf: (context: Context) => string
}
