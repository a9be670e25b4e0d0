// Presentation asks for a filter at once, so what depends on the site's settings is asked in GROQ.
import {splitPrefix} from '../../../schemas/languages/languages.ts'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {formPreviewedAt, PREVIEW_PREFIX} from '../../../schemas/publishing/preview.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {canonicalPath, decodePath} from '../../../schemas/rules/paths.ts'

const LANGUAGES = `*[_id == "${SINGLETON_IDS.siteSettings}"][0].languages`
const DEFAULT = `${LANGUAGES}.codes[0]`
const IS_PREFIXED = `coalesce($prefix in ${LANGUAGES}.codes && $prefix != ${DEFAULT}, false)`

/** As `languageOf` has it. */
function isInLanguage({translatable}: Model) {
  const named = `select(_type in ${JSON.stringify([...translatable])} => language)`
  const own = `array::join(string::split(lower(coalesce(${named}, ${LANGUAGES}.original, ${DEFAULT})), "_"), "-")`
  return `select(
    !defined(${DEFAULT}) => !defined(translationOf),
    ${IS_PREFIXED} => ${own} == $prefix,
    ${own} == ${DEFAULT}
  )`
}

function isListedAbove(type: string, home: string) {
  const chosen = `*[_id == "${SINGLETON_IDS.siteStructure}"][0].listPages.${type}`
  const group = `*[_type == "${GROUP_TYPE}" && references(${chosen}._ref)][0]`
  const above = `select(${IS_PREFIXED} => $aboveWithin, $above)`
  return `(_type == "${type}" && slug.current == $slug && (${above} in ["${home}", ${chosen}->slug.current]
    || ${above} in ${group}.translations[].value->slug.current))`
}

/** Finds the document that the preview shows at an address. */
export function mainDocumentAt(
  previewPath: string,
  model: Model,
): {filter: string; params: Record<string, string>} {
  const form = formPreviewedAt(previewPath.slice(PREVIEW_PREFIX.length))
  if (form) return {filter: '_type == "form" && _id == $form', params: {form}}
  const path = canonicalPath(decodePath(previewPath.slice(PREVIEW_PREFIX.length)))
  const {prefix, path: within} = splitPrefix(path)
  const above = (whole: string) => whole.slice(0, whole.lastIndexOf('/'))
  const places = [
    `(_type == "page" && defined(kind) && slug.current == select(${IS_PREFIXED} => $within, $path))`,
    ...[...model.prefixes].map(([type, home]) => isListedAbove(type, home)),
  ]
  return {
    filter: `slug.current in [$path, $within, $slug] && (${places.join(' || ')}) && ${isInLanguage(model)}`,
    params: {
      path,
      prefix,
      within,
      above: above(path),
      aboveWithin: above(within),
      slug: path.slice(path.lastIndexOf('/') + 1),
    },
  }
}
