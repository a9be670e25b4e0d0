import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {DRAFT_LINK_PREFIX} from '../../../schemas/publishing/preview.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {isRecord, type UnknownRecord} from '../../../schemas/rules/records.ts'

export const isDocument = (value: unknown): value is StoredDocument =>
  isRecord(value) && typeof value._id === 'string' && typeof value._type === 'string'

export const ASSET_TYPES = ['sanity.imageAsset', 'sanity.fileAsset']

/** A hosted project's permissions, retention and releases. */
export const isSystemId = (id: string) => id.startsWith('_.')

/** Leads, bookings, subscribers, mail and the Inbox's settings. */
export const isPrivateId = (id: string) => publishedIdOf(id).startsWith('private.')

/** Whatever grants access: preview secrets, links to drafts, and the credentials of Studio plugins. */
export const isSecret = ({_id, _type}: StoredDocument) =>
  _type.startsWith('sanity.previewUrl') ||
  ['secrets.', DRAFT_LINK_PREFIX].some((prefix) => publishedIdOf(_id).startsWith(prefix))

/** A reference that the store refuses unless its target exists. */
export const isStrong = (value: UnknownRecord): value is UnknownRecord & {_ref: string} =>
  typeof value._ref === 'string' &&
  value._weak !== true &&
  !('_dataset' in value) &&
  value._type !== 'globalDocumentReference'

/** Every object in a value, itself included, outermost first. `visit` may change it in place. */
export function visitObjects(value: unknown, visit: (object: UnknownRecord) => void): void {
  if (typeof value !== 'object' || value === null) return
  if (isRecord(value)) visit(value)
  for (const inner of Object.values(value)) visitObjects(inner, visit)
}
