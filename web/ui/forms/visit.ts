import {campaignOf} from '../../../schemas/forms/source.ts'
import {arrivalAt, historyEntries} from './arrival.ts'

export const isOurs = (address: string) => URL.parse(address)?.origin === location.origin

/** How this visit began, from the tab's own history. Nothing has to be stored for it. */
export function recallVisit(): Record<string, string> {
  const arrivals = historyEntries().map(arrivalAt)
  // A browser that does not show its history still tells of the page before this one.
  const addresses = [...arrivals.map(({address}) => address), document.referrer, location.href]
  const visited = addresses.flatMap((address) =>
    address && isOurs(address) ? new URL(address) : [],
  )
  const campaigns = visited.map(({searchParams}) => campaignOf(searchParams))
  const referrer = arrivals[0]?.referrer ?? document.referrer
  return {
    // A private page's address is its secret.
    landingPage: (visited[0] ?? location).pathname.replace(/^(\/my\/\w+).*/, '$1'),
    referrer: isOurs(referrer) ? '' : referrer,
    ...campaigns.find((campaign) => Object.keys(campaign).length > 0),
  }
}
