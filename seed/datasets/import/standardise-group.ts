import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {tagOf} from '../../../schemas/languages/languages.ts'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {isRecord, listAt} from '../../../schemas/rules/records.ts'
import {isStrong} from '../files/documents.ts'

/**
 * Gives a group of translations, in place, the shape that ours have. A strong reference would keep
 * its document from being unpublished, and a dot in the id would hide the group from the site.
 * Returns what was changed, for the summary.
 */
export function standardiseGroup(document: StoredDocument): string[] {
  if (document._type !== GROUP_TYPE) return []
  const changes = new Set<string>()
  for (const entry of listAt(document, 'translations').filter(isRecord)) {
    if (!entry.language && tagOf(entry._key)) {
      entry.language = entry._key
      changes.add('languages copied from _key')
    }
    if (isRecord(entry.value) && isStrong(entry.value)) {
      entry.value._weak = true
      changes.add('references made weak')
    }
  }
  const id = publishedIdOf(document._id)
  if (id.includes('.')) {
    document._id = document._id.slice(0, -id.length) + id.replaceAll('.', '-')
    changes.add('dots in the id made hyphens')
  }
  return [...changes]
}
