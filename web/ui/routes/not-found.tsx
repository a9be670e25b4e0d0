import {useEffect, useRef, useState} from 'react'
import {useLocation, useNavigate} from 'react-router-dom'
import {styled} from 'styled-components'
import {Block} from '../primitives/block.tsx'
import {Actions, ButtonLink, QuietButton} from '../primitives/buttons.tsx'
import {Lead, OpensPage, PageHeading} from '../primitives/heading.tsx'
import type {NotFoundRoute} from '../view.ts'

const REDIRECT_MS = 5000
/** Not `pointerdown`: the words would change then, and move a link from under the finger. */
const SIGNS_OF_LIFE = ['click', 'keydown', 'wheel', 'touchmove', 'contextmenu']

const Code = styled.p`
  margin-block: var(--stack) 1rem;
  color: var(--emphasis);
  font: 350 clamp(6rem, 18vw, 13rem) / 0.9 var(--font-display);
  letter-spacing: -0.05em;
`

export function NotFound({heading, redirects}: NotFoundRoute) {
  const {pathname} = useLocation()
  const navigate = useNavigate()
  const [stopped, setStopped] = useState(false)
  const stay = useRef<HTMLButtonElement>(null)
  const status = useRef<HTMLParagraphElement>(null)
  const counting = redirects && !stopped

  useEffect(() => console.warn(`404: no page at ${pathname}`), [pathname])

  useEffect(() => {
    if (!counting) return undefined
    const timer = setTimeout(() => void navigate('/', {replace: true}), REDIRECT_MS)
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
    <Block section={{tone: 'plain'}}>
      <Code>404</Code>
      <OpensPage value>
        <PageHeading heading={heading} />
      </OpensPage>
      {redirects && (
        <Lead className="needs-script" aria-live="polite" tabIndex={-1} ref={status}>
          {stopped
            ? 'You will stay on this page.'
            : 'Redirecting you to the home page in 5 seconds...'}
        </Lead>
      )}
      <Actions>
        <ButtonLink link={{label: 'Return to Home Now', href: '/'}} />
        {counting && (
          <QuietButton className="needs-script" type="button" ref={stay} onClick={onStay}>
            Stay on this page
          </QuietButton>
        )}
      </Actions>
    </Block>
  )
}
