import {useEffect, useState} from 'react'
import {useLocation, useNavigate} from 'react-router-dom'
import {styled} from 'styled-components'
import {Block} from '../primitives/block.tsx'
import {Actions, ButtonLink, QuietButton} from '../primitives/buttons.tsx'
import {Lead, OpensPage, PageHeading} from '../primitives/heading.tsx'
import type {NotFoundRoute} from '../view.ts'

const REDIRECT_MS = 5000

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
  const counting = redirects && !stopped

  useEffect(() => console.warn(`404: no page at ${pathname}`), [pathname])

  useEffect(() => {
    if (!counting) return undefined
    const timer = setTimeout(() => void navigate('/', {replace: true}), REDIRECT_MS)
    return () => clearTimeout(timer)
  }, [counting, navigate])

  return (
    <Block section={{tone: 'plain'}}>
      <Code>404</Code>
      <OpensPage value>
        <PageHeading heading={heading} />
      </OpensPage>
      {redirects && (
        <Lead className="needs-script" aria-live="polite">
          {stopped
            ? 'You will stay on this page.'
            : 'Redirecting you to the home page in 5 seconds...'}
        </Lead>
      )}
      <Actions>
        <ButtonLink link={{label: 'Return to Home Now', href: '/'}} />
        {counting && (
          <QuietButton className="needs-script" type="button" onClick={() => setStopped(true)}>
            Stay on this page
          </QuietButton>
        )}
      </Actions>
    </Block>
  )
}
