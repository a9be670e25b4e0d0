import {dayIn, formatDay, officeZoneOf} from '../rules/dates.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {stringAt} from '../rules/records.ts'
import {findingAt, type Finding} from './finding.ts'
import type {Site} from './site.ts'

/** A text applies to the end of its last day, in the office's zone. */
export function expiredLegalPages({routed, byId, now}: Site): Finding[] {
  const today = dayIn(now, officeZoneOf(byId.get(SINGLETON_IDS.siteSettings)?.timeZone))
  return routed.flatMap((page) => {
    const expires = stringAt(page, 'policy', 'expires')?.slice(0, 10) ?? ''
    if (page.kind !== 'legal' || !Date.parse(expires) || expires >= today) return []
    const message = `It expired on ${formatDay(expires)}. Review the text, then set a new date.`
    return findingAt(page, 'policy.expires', message)
  })
}
