import {campaignOf} from '../../../schemas/forms/source.ts'

const KEY = 'pagewright-visit'

/** How this visit began. The first page in a tab records it, and later ones read it back. */
export function recallVisit(): Record<string, string> {
  const now = {
    // A private page's address is its secret.
    landingPage: location.pathname.replace(/^(\/my\/\w+).*/, '$1'),
    referrer: document.referrer,
    ...campaignOf(new URLSearchParams(location.search)),
  }
  try {
    const stored = sessionStorage.getItem(KEY)
    if (stored) return JSON.parse(stored)
    sessionStorage.setItem(KEY, JSON.stringify(now))
  } catch {
    // Storage is turned off, so only this page is known.
  }
  return now
}
