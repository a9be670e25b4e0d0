import {WORD_FIELDS} from '../documents/settings-translation.ts'
import type {Mutation} from '../inbox/mutations.ts'
import {languageName} from '../languages/names.ts'
import type {Model} from '../model/model.ts'
import {routingOf} from '../model/routing.ts'
import {dayIn, formatDay, instantOf, officeZoneOf} from '../rules/dates.ts'
import {isPublicId, SINGLETON_IDS} from '../rules/ids.ts'
import {importOf} from '../rules/import-revisions.ts'
import {isRecord, listAt, stringAt} from '../rules/records.ts'
import {findingOn, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {versionsIn, type Versions} from './versions.ts'
import {writtenIn} from './written-in.ts'

/**
 * For each translation that staff have called up to date, what its original then said. It is kept
 * apart, since a write to the translation would be a publish: hooks would run and schedules end.
 */
export const CHECKS = {_id: 'pagewright.translationChecks', _type: 'pagewright.translationChecks'}

const NOT_CONTENT = new Set(['_rev', '_createdAt', '_updatedAt', '_system', 'sample'])

function fingerprintOf(original: StoredDocument) {
  const content =
    original._type === 'siteSettings' ? WORD_FIELDS.map((name) => original[name]) : original
  // A store may give fields in any order.
  const json = JSON.stringify(content, (name, value: unknown) => {
    if (NOT_CONTENT.has(name)) return undefined
    if (!isRecord(value)) return value
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
  })
  let sum = 0
  for (const letter of json) sum = (sum * 65_599 + (letter.codePointAt(0) ?? 0)) % (2 ** 36 - 5)
  return sum.toString(36)
}

const checksIn = ({stored}: Versions) =>
  new Map(
    listAt(stored.get(CHECKS._id), 'checks').map((each) => [
      stringAt(each, '_key') ?? '',
      stringAt(each, 'original'),
    ]),
  )

/** Each published translation that has a published original. */
function translationsIn(versions: Versions) {
  const checks = checksIn(versions)
  return [...versions.stored.values()].flatMap((translation) => {
    const original = isPublicId(translation._id) && versions.originalOf(translation)
    if (!original) return []
    const brought = importOf(original._rev)
    const isOutdated =
      instantOf(original._updatedAt) > instantOf(translation._updatedAt) &&
      !(brought && brought === importOf(translation._rev)) &&
      checks.get(translation._id) !== fingerprintOf(original)
    return {translation, original, isOutdated}
  })
}

export function outdatedIn(language: string, site: Site): Finding[] {
  const {routing, versions} = site
  const zone = officeZoneOf(site.byId.get(SINGLETON_IDS.siteSettings)?.timeZone)
  return translationsIn(versions).flatMap(({translation, original, isOutdated}) => {
    const isShown = site.byId.has(translation._id) && writtenIn(translation, routing) === language
    if (!isOutdated || !isShown) return []
    const from = languageName(writtenIn(original, routing) ?? routing.languages.original)
    const day = formatDay(dayIn(new Date(instantOf(original._updatedAt)), zone))
    const message = `The ${from} original was published again on ${day}.`
    return {...findingOn(translation, message, site.model), behind: fingerprintOf(original)}
  })
}

function recording(checked: [id: string, original: string][], versions: Versions): Mutation[] {
  if (checked.length === 0) return []
  const checks = [...new Map([...checksIn(versions), ...checked])]
    .filter(([id]) => versions.stored.has(id))
    .map(([_key, original]) => ({_key, original}))
  const ifRevisionID = stringAt(versions.stored.get(CHECKS._id), '_rev')
  return [
    ifRevisionID
      ? {patch: {id: CHECKS._id, ifRevisionID, set: {checks}}}
      : {create: {...CHECKS, checks}},
  ]
}

/** Records that a translation needs no new words for its original as the report saw it. */
export const confirmUpToDate = (
  {place, behind}: Pick<Finding, 'place' | 'behind'>,
  stored: StoredDocument[],
  model: Model,
) => recording(behind ? [[place.id, behind]] : [], versionsIn(stored, routingOf(model, stored)))

/** Goes with a write to these documents that changes no word, so that it outdates no translation. */
export function keepUpToDate(ids: Set<string>, stored: StoredDocument[], model: Model) {
  const versions = versionsIn(stored, routingOf(model, stored))
  return recording(
    translationsIn(versions).flatMap(({translation, original, isOutdated}) =>
      ids.has(original._id) && !isOutdated ? [[translation._id, fingerprintOf(original)]] : [],
    ),
    versions,
  )
}
