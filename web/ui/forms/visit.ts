import {campaignOf} from '../../../schemas/forms/source.ts'

/** How this visit began, from the tab's own history. Nothing has to be stored for it. */
export function recallVisit(): Record<string, string> {
  const entries = 'navigation' in window ? navigation.entries() : []
  const [loaded] = performance.getEntriesByType('navigation')
  // A redirect replaces its entry, so the address that was loaded may be the only one with a campaign.
  const visited = [...entries.map(({url}) => url), loaded?.name].flatMap(
    (url) => URL.parse(url ?? '') ?? [],
  )
  const campaigns = visited.map(({searchParams}) => campaignOf(searchParams))
  const {referrer} = document
  return {
    // A private page's address is its secret.
    landingPage: (visited[0] ?? location).pathname.replace(/^(\/my\/\w+).*/, '$1'),
    referrer: URL.parse(referrer)?.origin === location.origin ? '' : referrer,
    ...campaigns.find((campaign) => Object.keys(campaign).length > 0),
  }
}
