import {tagOf} from '../../../../schemas/languages/languages.ts'
import type {Item} from '../old-site.ts'
import {metaOf, termsOf, type Entry} from './entry.ts'

/** Polylang writes both as terms. WPML writes them as fields, once its export add-on has run. */
export function translationOf(entry: Entry, usesWpml: boolean): Pick<Item, 'language' | 'group'> {
  const link = URL.parse(entry.link)
  const folder = usesWpml ? /^\/([a-z]{2}(-[a-z]{2,4})?)\//.exec(link?.pathname ?? '')?.[1] : ''
  const names = [
    termsOf(entry, 'language')[0]?.slug,
    ...metaOf(entry, '_wpml_import_language_code', '_icl_lang_code', '_locale'),
    link?.searchParams.get('lang'),
    folder,
  ]
  const [group] = [
    ...termsOf(entry, 'post_translations').flatMap(({slug}) => slug ?? []),
    ...metaOf(entry, '_wpml_import_translation_group', 'trid', '_trid', '_icl_translation_id'),
  ]
  const [original = entry.id] = metaOf(entry, '_icl_lang_duplicate_of')
  return {language: names.map(tagOf).find(Boolean), group: group ?? `copies of ${original}`}
}

export const hasWpmlFields = ({meta}: Entry) => meta.some(({key}) => /^_(wpml|icl)_/.test(key))
