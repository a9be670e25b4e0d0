import {languageOf, type Languages} from '../../../../schemas/languages/languages.ts'
import {groupOf} from '../../../../schemas/languages/translations.ts'
import {isWritten, type Arrival} from '../plan/arrivals.ts'
import {outlineOf} from '../plan/place-arrivals.ts'

/** Names each translation's original, and returns the groups that have a member to be written. */
export function groupTranslations(arrivals: Arrival[], languages: Languages) {
  const grouped = arrivals.filter(({item, fate}) => item.group && fate !== 'deleted')
  const groups = Map.groupBy(grouped, ({item}) => `${item.type} ${item.group}`)
  return [...groups.values()].flatMap((all) => {
    const byLanguage = Map.groupBy(all, (each) => languageOf(outlineOf(each), languages))
    const members = languages.offered.flatMap((language) => {
      const [arrival] = byLanguage.get(language) ?? []
      return arrival ? {arrival, id: arrival.id, language} : []
    })
    const [original, ...translations] = members
    if (!original || translations.length === 0 || !all.some(isWritten)) return []
    for (const {arrival} of translations) arrival.translationOf = original.id
    return groupOf(original.arrival.item.type, members)
  })
}
