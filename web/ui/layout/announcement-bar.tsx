import {X} from 'lucide'
import {styled} from 'styled-components'
import {foreign, useWords} from '../language/reading.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {Icon} from '../primitives/icon.tsx'
import {ANNOUNCEMENT_ID, type Announcement} from '../view.ts'

const Bar = styled.aside`
  position: relative;
  font-size: var(--text-small);
  line-height: 1.35;
  text-align: center;

  :root[data-dismissed] &,
  &:has(details:not([open])) {
    display: none;
  }

  p {
    padding-block: 0.75rem;
    padding-inline: max(var(--gutter), min(3rem, 6vw)) 3rem;
  }

  a {
    font-weight: 600;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  summary {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0;
    display: grid;
    place-items: center;
    width: 2.75rem;
    outline-offset: -4px;
  }

  /* The phone's menu opens under the header, and such a browser can only take that to be at the top. */
  @supports not (anchor-name: --header) {
    :root:has(#main-menu:popover-open) & {
      display: none;
    }
  }
`

/** A `details` closes with no script. `remember-dismissal.ts` keeps it closed on later pages. */
export function AnnouncementBar({id, text, link, writtenIn}: Announcement) {
  const words = useWords('frame')
  return (
    <Bar data-tone="accent" aria-label={words.announcement} className="no-print">
      <details key={id} id={ANNOUNCEMENT_ID} open suppressHydrationWarning>
        <summary aria-label={words.dismissAnnouncement}>
          <Icon shape={X} />
        </summary>
        <p {...foreign(writtenIn)}>
          {text} {link && <Anchor href={link.href}>{link.label}</Anchor>}
        </p>
      </details>
    </Bar>
  )
}
