import {use, useEffect, useRef, useState} from 'react'
import {replacePage} from '../forms/arrival.ts'
import {island} from '../islands/island.tsx'
import {PreviewRouter} from '../navigation/preview-router.ts'
import {Actions, ButtonLink, QuietButton} from '../primitives/buttons.tsx'
import {Lead} from '../primitives/heading.tsx'

const REDIRECT_MS = 5000
/** Not `pointerdown`: the words would change then, and move a link from under the finger. */
const SIGNS_OF_LIFE = ['click', 'keydown', 'wheel', 'touchmove', 'contextmenu']

/** What a visitor may have done before this island arrived. */
const hasActed = () => scrollY > 0 || document.querySelector(':focus, :popover-open') !== null

function Countdown({redirects}: {redirects: boolean}) {
  const navigate = use(PreviewRouter)?.navigate
  const [stopped, setStopped] = useState(false)
  const stay = useRef<HTMLButtonElement>(null)
  const status = useRef<HTMLParagraphElement>(null)
  const counting = redirects && !stopped

  useEffect(() => console.warn(`404: no page at ${location.pathname}`), [])

  useEffect(() => {
    if (!counting) return undefined
    const leave = () => (navigate ? void navigate('/', {replace: true}) : replacePage('/'))
    const timer = hasActed() ? setTimeout(stop) : setTimeout(leave, REDIRECT_MS)
    const listeners = new AbortController()
    const {signal} = listeners
    function stop() {
      clearTimeout(timer)
      // The button is about to go.
      if (document.activeElement === stay.current) status.current?.focus()
      setStopped(true)
    }
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, stop, {signal, passive: true})
    const top = scrollY
    addEventListener('scroll', () => scrollY !== top && stop(), {signal})
    return () => {
      clearTimeout(timer)
      listeners.abort()
    }
  }, [counting, navigate])

  function onStay() {
    status.current?.focus()
    setStopped(true)
  }

  return (
    <>
      {redirects && (
        <Lead className="needs-island" aria-live="polite" tabIndex={-1} ref={status}>
          {stopped
            ? 'You will stay on this page.'
            : 'Redirecting you to the home page in 5 seconds...'}
        </Lead>
      )}
      <Actions>
        <ButtonLink link={{label: 'Return to Home Now', href: '/'}} />
        {counting && (
          <QuietButton className="needs-island" type="button" ref={stay} onClick={onStay}>
            Stay on this page
          </QuietButton>
        )}
      </Actions>
    </>
  )
}

export const WayHome = island(Countdown, {wake: 'load'})
