// For when the store fails, or need not be asked: what the outline says as it stands.
import {wordingIdOf} from '../../../../schemas/documents/wording.ts'
import {localeOf} from '../../../../schemas/languages/locale.ts'
import {membersOf} from '../../../../schemas/languages/translations.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import {listPageIdsIn, routingOf} from '../../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {groupsByMember} from '../source/indexes.ts'
import type {Outline} from '../source/outline.ts'

export function knownRouting(outline: Outline, model: Model) {
  const settings = [SINGLETON_IDS.siteSettings, SINGLETON_IDS.siteStructure].map(outline.get)
  const chosen = listPageIdsIn(settings[1], model)
  const groups = chosen.flatMap((id) => outline.rows(groupsByMember, id)).map((row) => row.document)
  const pages = [...chosen, ...groups.flatMap(membersOf)].map(outline.get)
  return routingOf(model, [...settings, ...groups, ...pages])
}

export const knownLocale = (outline: Outline, language: string) =>
  localeOf(language, outline.get(wordingIdOf(language)))
