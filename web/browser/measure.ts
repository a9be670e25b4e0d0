// Only on a site with analytics. With consent, it reports each page once and each lead.
import {consentIn} from '../ui/analytics/consent.ts'
import {LEAD_EVENT} from '../ui/analytics/lead-event.ts'
import {STORAGE} from '../../schemas/rules/browser-storage.ts'
import {choiceIn, onStored, readStored} from '../ui/primitives/stored.ts'
import {gtag, startTag, stopTag} from './google-tag.ts'

const banner = document.getElementById('consent')
const id = banner?.dataset.analytics ?? ''
// The styles show the banner while this says `unasked`.
const {dataset} = document.documentElement
const page = {isReported: false}

function follow() {
  const consent = consentIn(choiceIn(readStored(STORAGE.consent)), Date.now())
  if (consent !== dataset.consent) {
    if (banner?.contains(document.activeElement))
      document.querySelector('main')?.focus({preventScroll: true})
    dataset.consent = consent
    if (consent === 'denied') stopTag(id)
    if (consent === 'granted') startTag(id)
  }
  if (consent !== 'granted' || page.isReported) return
  page.isReported = true
  const view = {
    page_title: document.title,
    page_location: location.href,
    page_referrer: document.referrer,
  }
  gtag('set', view)
  gtag('event', 'page_view', view)
}

// A page that Back brings out of the browser's cache is viewed again.
addEventListener('pagehide', () => (page.isReported = false))
addEventListener(LEAD_EVENT, (event) => {
  if (dataset.consent === 'granted')
    gtag('event', 'generate_lead', event instanceof CustomEvent && event.detail)
})
onStored(follow)
follow()
