import {styled} from 'styled-components'
import {useWords} from '../language/reading.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {useView} from '../view-context.ts'
import {ConsentButtons} from './consent-buttons.tsx'

const Banner = styled.section`
  position: fixed;
  inset-inline-end: 1rem;
  bottom: 1rem;
  z-index: 9;
  width: min(26rem, 100% - 2rem);
  padding: 1.25rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);
  box-shadow: var(--shadow);
  font-size: 1rem;

  :root:not([data-consent='unasked']) & {
    display: none;
  }

  a {
    text-decoration: underline;
  }
`

/** The question about analytics, on a site that has it. It shows until it has been answered. */
export function ConsentBanner() {
  const {analyticsId, cookiePolicy} = useView().site
  const words = useWords('consent')
  if (!analyticsId) return null
  return (
    <Banner id="consent" aria-label={words.name} className="no-print" data-analytics={analyticsId}>
      <p>
        {words.question}{' '}
        {cookiePolicy && <Anchor href={cookiePolicy.href}>{cookiePolicy.label}</Anchor>}
      </p>
      <ConsentButtons />
    </Banner>
  )
}
