import {styled} from 'styled-components'
import {useWords} from '../language/reading.ts'
import {QuietButton} from '../primitives/buttons.tsx'
import {CopyLink} from './copy-link.tsx'

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem;

  strong {
    margin-inline-end: 0.5rem;
  }

  ${QuietButton} {
    min-height: 2.75rem;
    padding-inline: 0.875rem;
    font-size: var(--text-small);
  }
`

/** Plain links: no network's script is loaded. */
export function Share({url, title}: {url: string; title: string}) {
  const [link, text] = [url, title.toWellFormed()].map(encodeURIComponent)
  const networks = {
    Facebook: `https://www.facebook.com/sharer/sharer.php?u=${link}`,
    Twitter: `https://twitter.com/intent/tweet?url=${link}&text=${text}`,
    LinkedIn: `https://www.linkedin.com/sharing/share-offsite/?url=${link}`,
  }
  return (
    <Row className="no-print">
      <strong>{useWords('share').share}</strong>
      {Object.entries(networks).map(([name, href]) => (
        <QuietButton as="a" key={name} href={href} target="_blank" rel="noopener noreferrer">
          {name}
        </QuietButton>
      ))}
      <CopyLink url={url} />
    </Row>
  )
}
