import {use, useEffect, useRef, useState} from 'react'
import {replacePage} from '../forms/arrival.ts'
import {island} from '../islands/island.tsx'
import {useWords} from '../language/reading.ts'
import {PreviewRouter} from '../navigation/preview-router.ts'
import {Actions, ButtonLink, QuietButton} from '../primitives/buttons.tsx'
import {Lead} from '../primitives/heading.tsx'

const REDIRECT_MS = 5000
/** Not `pointerdown`: the words would change then, and move a link from under the finger. */
const SIGNS_OF_LIFE = ['click', 'keydown', 'wheel', 'touchmove', 'contextmenu']

/** What a visitor may have done before this island arrived. */
const hasActed = () => scrollY > 0 || document.querySelector(':focus, :popover-open') !== null

function Countdown({redirects, home}: {redirects: boolean; home: string}) {
  const words = useWords('notFound')
  const navigate = use(PreviewRouter)?.navigate
  const [stopped, setStopped] = useState(false)
  const stay = useRef<HTMLButtonElement>(null)
  const status = useRef<HTMLParagraphElement>(null)
  const counting = redirects && !stopped

  useEffect(() => console.warn(`404: no page at ${location.pathname}`), [])

  useEffect(() => {
    if (!counting) return undefined
    const leave = () => (navigate ? void navigate(home, {replace: true}) : replacePage(home))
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
  }, [counting, navigate, home])

  function onStay() {
    status.current?.focus()
    setStopped(true)
  }

  return (
    <>
      {redirects && (
        <Lead className="needs-island" aria-live="polite" tabIndex={-1} ref={status}>
          {stopped ? words.staying : words.redirecting}
        </Lead>
      )}
      <Actions>
        <ButtonLink link={{label: words.goHome, href: home}} />
        {counting && (
          <QuietButton className="needs-island" type="button" ref={stay} onClick={onStay}>
            {words.stay}
          </QuietButton>
        )}
      </Actions>
    </>
  )
}

export const WayHome = island(Countdown, {wake: 'load', words: ['notFound']})
