import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import type {Entry} from './read-file.ts'

/**
 * Many blogs call a post's picture `image`, which is then copied to `mainImage`. Not in an export
 * of ours, where staff may have removed that copy.
 */
export function imageAdoption(entries: Entry[]) {
  const isOurs = entries.some(({id}) => id === SINGLETON_IDS.siteSettings)
  return ({_type, mainImage, image}: StoredDocument) =>
    !isOurs &&
    _type === 'post' &&
    mainImage === undefined &&
    Boolean(valueAt(image, 'asset') ?? valueAt(image, '_sanityAsset'))
}
