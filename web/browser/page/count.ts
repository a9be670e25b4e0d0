import {campaignOf} from '../../../schemas/forms/source.ts'
import {valueAt} from '../../../schemas/rules/records.ts'
import {COUNT_PATH, DEVICES, LONGEST_NAME} from '../../../schemas/statistics/beacon.ts'
import {isOurs, recallVisit} from '../../ui/forms/visit.ts'

function send(isVisit: boolean) {
  const {counted} = document.documentElement.dataset
  // A page that was not found is no view, but a visit can begin there.
  if (counted !== 'page' && !(counted && isVisit)) return
  const from: Record<string, string | undefined> = isVisit
    ? {referrer: document.referrer, ...campaignOf(new URLSearchParams(location.search))}
    : recallVisit()
  const view = {
    page: location.pathname,
    counted,
    visit: isVisit ? '1' : '',
    // The rest of the address that a visitor came from stays in their browser.
    referrer: URL.parse(from.referrer ?? '')?.origin ?? '',
    utm_source: from.utm_source?.slice(0, LONGEST_NAME) ?? '',
    utm_campaign: from.utm_campaign?.slice(0, LONGEST_NAME) ?? '',
    device: Object.entries(DEVICES).find(([, least]) => innerWidth >= least)?.[0] ?? '',
  }
  navigator.sendBeacon(`${COUNT_PATH}?${new URLSearchParams(view).toString()}`)
}

/** Tells the site of each time that this page is looked at. A visit is a view that came from elsewhere. */
export function countViews(hasReturned: boolean) {
  if (valueAt(navigator, 'globalPrivacyControl') || navigator.doNotTrack === '1') return
  const first = () => send(!hasReturned && !isOurs(document.referrer))
  if (valueAt(document, 'prerendering')) document.addEventListener('prerenderingchange', first)
  else first()
  addEventListener('pageshow', ({persisted}) => persisted && send(false))
}
