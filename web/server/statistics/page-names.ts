import {languagesOf, placeOf} from '../../../schemas/languages/languages.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {SEARCH_PATH} from '../../../schemas/rules/addresses.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {canonicalPath, decodePath} from '../../../schemas/rules/paths.ts'
import {OTHER} from '../../../schemas/statistics/tally.ts'
import {documentAt} from '../content/resolve/paths.ts'
import type {Scope} from '../content/resolve/scope.ts'
import type {OutlineKeeper} from '../content/source/outline-keeper.ts'

export interface PageNameOptions {
  model: Model
  keeper: OutlineKeeper
  /** Answers from memory. */
  scopeIn: (language: string) => Promise<Scope>
}

export const pathOf = (address: string) => canonicalPath(decodePath(address.replace(/[?#].*/s, '')))

/** Only a real page is named, so neither a made-up path nor a private one is ever stored. */
export function createPageNames({model, keeper, scopeIn}: PageNameOptions) {
  let known = {version: -1, languages: new Map<string, string>()}

  return async function pageAt(address: string | undefined) {
    if (known.version !== keeper.version) known = {version: keeper.version, languages: new Map()}
    const {languages} = known
    const page = address ? pathOf(address) : OTHER
    const found = languages.get(page)
    if (found) return {page, language: found}

    const settings = keeper.outline.get(SINGLETON_IDS.siteSettings)
    const {language, path} = placeOf(page, languagesOf(settings, model.translatable))
    // While the store fails, there is no telling.
    const finding = scopeIn(language).then((scope) => documentAt(page, scope))
    if (!(await finding.catch(() => undefined)) && path !== SEARCH_PATH)
      return {page: OTHER, language}
    languages.set(page, language)
    return {page, language}
  }
}
