import {useEffect, useRef} from 'react'
import {styled} from 'styled-components'
import {Anchor} from '../navigation/anchor.tsx'
import {useView} from '../view-context.ts'
import {ConsentButtons} from './consent-buttons.tsx'
import {gtag, startTag, stopTag} from './google-tag.ts'
import {LEAD_EVENT} from './lead-event.ts'
import {useConsent} from './use-consent.ts'

const Banner = styled.section`
  position: fixed;
  right: 1rem;
  bottom: 1rem;
  z-index: 9;
  width: min(26rem, 100% - 2rem);
  padding: 1.25rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  box-shadow: var(--shadow);
  font-size: 1rem;

  a {
    text-decoration: underline;
  }
`

/** Keeps whatever has the focus above the banner, and hands the focus on when the banner goes. */
function makeRoom(banner: HTMLElement) {
  const {style} = document.documentElement
  const sizes = new ResizeObserver(() =>
    style.setProperty('--covered', `calc(${banner.offsetHeight}px + 2rem)`),
  )
  sizes.observe(banner)
  return () => {
    sizes.disconnect()
    style.removeProperty('--covered')
    if (banner.contains(document.activeElement))
      document.querySelector('main')?.focus({preventScroll: true})
  }
}

/** Asks once, and with consent sends one page view for each route and an event for each lead. */
export function Analytics({id, path}: {id: string; path: string}) {
  const {consent} = useConsent()
  const {head, site} = useView()
  const last = useRef<{path: string; url: string}>(undefined)

  useEffect(() => {
    if (consent === 'denied') stopTag(id)
    if (consent !== 'granted') return undefined
    startTag(id)
    const onLead = (event: Event) =>
      gtag('event', 'generate_lead', event instanceof CustomEvent && event.detail)
    addEventListener(LEAD_EVENT, onLead)
    return () => removeEventListener(LEAD_EVENT, onLead)
  }, [consent, id])

  useEffect(() => {
    if (consent !== 'granted' || last.current?.path === path) return
    const page = {
      page_title: head.title,
      page_location: location.href,
      page_referrer: last.current?.url ?? document.referrer,
    }
    last.current = {path, url: location.href}
    gtag('set', page)
    gtag('event', 'page_view', page)
  }, [consent, path, head.title])

  if (consent !== 'unasked') return null
  return (
    <Banner id="consent" aria-label="Analytics" className="no-print" ref={makeRoom}>
      <p>
        May we count your visit with Google Analytics? It sets cookies.{' '}
        {site.cookiePolicy && (
          <Anchor href={site.cookiePolicy.href}>{site.cookiePolicy.label}</Anchor>
        )}
      </p>
      <ConsentButtons />
    </Banner>
  )
}
